/* "dotnet build" wants a project, a package source and a build server, none of which a contained
 * tool can have. So the SDK's compiler is called directly, against the installed runtime. */
#include "lib/judge/csharp.h"

#include <glib/gi18n-lib.h>

/* Those of a new console project. */
static const char implicit_usings[] = "global using System;\n"
                                      "global using System.Collections.Generic;\n"
                                      "global using System.IO;\n"
                                      "global using System.Linq;\n"
                                      "global using System.Threading;\n"
                                      "global using System.Threading.Tasks;\n";

/* The runtime would otherwise map its code through a file larger than a run may write. */
static const char *const dotnet_variables[] = {
  "DOTNET_EnableWriteXorExecute",
  "0",
  "DOTNET_EnableDiagnostics",
  "0",
  "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT",
  "1",
  NULL,
};

/* Asks for a list whose lines are "@prefix VERSION [PARENT]", oldest first, and returns the folder
 * of the newest. */
static char *
find_newest (GsBuild *build, const char *dotnet, const char *option, const char *prefix,
             GError **error)
{
  g_autofree char *pattern = g_strdup_printf ("(?s:.*)^%s(\\d\\S*) \\[(.*)\\]", prefix);
  g_autoptr (GRegex) last_line = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *list = NULL;
  g_autoptr (GMatchInfo) match = NULL;

  if (!gs_build_run_tool (build, GS_WORDS (dotnet, option), &list, error))
    return NULL;
  if (!g_regex_match (last_line, list, 0, &match)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _ ("“dotnet” has no compiler. Install the .NET SDK, and try again."));
    return NULL;
  }

  g_autofree char *version = g_match_info_fetch (match, 1);
  g_autofree char *parent = g_match_info_fetch (match, 2);

  return g_build_filename (parent, version, NULL);
}

/* A response file, since so many paths are more than a command line holds on Windows. */
static char *
list_references (const char *runtime)
{
  g_autoptr (GDir) folder = g_dir_open (runtime, 0, NULL);
  GString *options = g_string_new (NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
    if (g_str_has_prefix (name, "System.") && g_str_has_suffix (name, ".dll") &&
        strstr (name, ".Native.") == NULL)
      g_string_append_printf (options, "-r:\"%s" G_DIR_SEPARATOR_S "%s\"\n", runtime, name);
  }
  return g_string_free (options, FALSE);
}

static gboolean
write_dotnet_files (GsBuild *build, const char *runtime, GError **error)
{
  g_autofree char *version = g_path_get_basename (runtime);
  g_autofree char *references = list_references (runtime);
  g_autofree char *configuration = g_strdup_printf (
      "{\"runtimeOptions\": {\"framework\": {\"name\": \"Microsoft.NETCore.App\", \"version\": \"%s\"}}}",
      version);

  return gs_build_write (build, "references.rsp", references, error) &&
         gs_build_write (build, "usings.cs", implicit_usings, error) &&
         gs_build_write (build, "solution.runtimeconfig.json", configuration, error);
}

static gboolean
build_with_dotnet (GsBuild *build, const char *dotnet, GError **error)
{
  build->variables = build->launch->variables = dotnet_variables;

  g_autofree char *sdk = find_newest (build, dotnet, "--list-sdks", "", error);
  g_autofree char *runtime =
      sdk != NULL ? find_newest (build, dotnet, "--list-runtimes", "Microsoft.NETCore.App ", error)
                  : NULL;

  if (runtime == NULL || !write_dotnet_files (build, runtime, error))
    return FALSE;

  g_autofree char *compiler = g_build_filename (sdk, "Roslyn", "bincore", "csc.dll", NULL);
  g_autofree char *assembly = gs_build_dup_path (build, "solution.dll");

  if (!gs_build_run_tool (build,
                          GS_WORDS (dotnet, compiler, "-nologo", "-optimize", "-unsafe", "-warn:0",
                                    "-debug:embedded", "-utf8output", "-define:ONLINE_JUDGE,BOJ",
                                    "-out:solution.dll", "@references.rsp", "usings.cs",
                                    "solution.cs"),
                          NULL, error))
    return FALSE;
  gs_launch_set_command (build->launch, dotnet, GS_WORDS (assembly));
  return TRUE;
}

static gboolean
build_with_mono (GsBuild *build, const char *mcs, GError **error)
{
  g_autofree char *mono = gs_find_tool (GS_WORDS ("mono"), "Mono", "mono-runtime", error);
  g_autofree char *assembly = gs_build_dup_path (build, "solution.exe");

  if (mono == NULL ||
      !gs_build_run_tool (build,
                          GS_WORDS (mcs, "-optimize", "-unsafe", "-warn:0", "-codepage:utf8",
                                    "-define:ONLINE_JUDGE,BOJ", "-out:solution.exe", "solution.cs"),
                          NULL, error))
    return FALSE;
  gs_launch_set_command (build->launch, mono, GS_WORDS (assembly));
  return TRUE;
}

gboolean
gs_build_csharp (GsBuild *build, GError **error)
{
  g_autofree char *tool = gs_find_tool (GS_WORDS ("dotnet", "mcs"), ".NET SDK", "mono-mcs", error);

  if (tool == NULL || !gs_build_write_copy (build, "solution.cs", build->source, error))
    return FALSE;

  g_autofree char *name = g_path_get_basename (tool);

  return g_str_has_prefix (name, "mcs") ? build_with_mono (build, tool, error)
                                        : build_with_dotnet (build, tool, error);
}
