/* Files that come together, in a zip or a folder, and the order in which they are read. */
#pragma once

#include "lib/formats/read-error.h"

typedef struct {
  char *name; /* UTF-8, from the top of the bundle, with slashes */
  GBytes *contents;
} GsMember;

/* What a member is for, going by its name. */
typedef enum {
  GS_MEMBER_OTHER,
  GS_MEMBER_INPUT,  /* .in */
  GS_MEMBER_ANSWER, /* .out or .ans */
  GS_MEMBER_LOOSE,  /* may hold boards; read only in a bundle with no inputs */
} GsMemberRole;

GsMemberRole gs_member_role (const char *name);

/* @name without its extension. */
char *gs_member_dup_stem (const char *name);

/* Both give an array of GsMember in natural order, without hidden files and those of no role. */
GPtrArray *gs_bundle_read_zip (GBytes *zip, GCancellable *cancellable, GError **error);
GPtrArray *gs_bundle_read_folder (const char *path, GCancellable *cancellable, GError **error);

gboolean gs_bytes_are_zip (GBytes *bytes);

/* Reads to the end, but refuses to go past @limit bytes. @expected is a guess at the size. */
GBytes *gs_read_stream (GInputStream *stream, gsize expected, gsize limit,
                        GCancellable *cancellable, GError **error);
GBytes *gs_read_file (const char *path, gsize limit, GCancellable *cancellable, GError **error);

/* Orders "2.in" before "10.in", in any locale. */
int gs_compare_naturally (const char *a, const char *b);
