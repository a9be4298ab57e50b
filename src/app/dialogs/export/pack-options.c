#include "app/dialogs/export/pack-options.h"

#include "app/widgets/helpers.h"

#include <glib/gi18n.h>

#define FORMAT_KEY "export-pack-format"
#define LANGUAGE_KEY "export-pack-language"

static const GsPackFormat *
find_format (const char *id)
{
  const GsPackFormat *format = gs_pack_format_find (id);

  return format != NULL ? format : gs_pack_formats ()[0];
}

GsPackRequest
gs_pack_options_read (GSettings *settings)
{
  g_autofree char *format = g_settings_get_string (settings, FORMAT_KEY);
  g_autofree char *language = g_settings_get_string (settings, LANGUAGE_KEY);
  GsPackRequest request = { .format = find_format (format) };

  if (request.format->has_languages)
    request.language = gs_statement_language_find (language);
  return request;
}

static GtkWidget *
make_format_row (const GsPackFormat *format)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "action-name",
                    "export." FORMAT_KEY, "action-target", g_variant_new_string (format->id), NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (format->name), "subtitle",
                                    _ (format->description), "activatable-widget", button, NULL);

  gs_widget_set_accessible_name (button, _ (format->name));
  adw_action_row_add_prefix (row, button);
  return GTK_WIDGET (row);
}

static gboolean
format_has_languages (GValue *value, GVariant *id, gpointer user_data)
{
  g_value_set_boolean (value, find_format (g_variant_get_string (id, NULL))->has_languages);
  return TRUE;
}

static gboolean
format_has_statement (GValue *value, GVariant *id, gpointer user_data)
{
  g_value_set_boolean (value, find_format (g_variant_get_string (id, NULL))->has_statement);
  return TRUE;
}

static gboolean
language_to_position (GValue *value, GVariant *id, gpointer user_data)
{
  const GsStatementLanguage *language =
      gs_statement_language_find (g_variant_get_string (id, NULL));

  if (language == NULL)
    language = gs_statement_language_get_default ();
  g_value_set_uint (value, language - gs_statement_languages ());
  return TRUE;
}

static GVariant *
position_to_language (const GValue *value, const GVariantType *type, gpointer user_data)
{
  guint position = g_value_get_uint (value);

  return g_variant_new_string (
      position != GTK_INVALID_LIST_POSITION ? gs_statement_languages ()[position].id : "");
}

void
gs_pack_options_set_up (GSettings *settings, GtkListBox *formats, AdwComboRow *language,
                        GtkWidget *properties)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (const GsPackFormat *const *format = gs_pack_formats (); *format != NULL; format++)
    gtk_list_box_append (formats, make_format_row (*format));
  for (const GsStatementLanguage *each = gs_statement_languages (); each->id != NULL; each++)
    gtk_string_list_append (names, each->name);
  adw_combo_row_set_model (language, G_LIST_MODEL (names));

  g_settings_bind_with_mapping (settings, LANGUAGE_KEY, language, "selected",
                                G_SETTINGS_BIND_DEFAULT, language_to_position, position_to_language,
                                NULL, NULL);
  g_settings_bind_with_mapping (settings, FORMAT_KEY, language, "visible", G_SETTINGS_BIND_GET,
                                format_has_languages, NULL, NULL, NULL);
  g_settings_bind_with_mapping (settings, FORMAT_KEY, properties, "visible", G_SETTINGS_BIND_GET,
                                format_has_statement, NULL, NULL, NULL);
}
