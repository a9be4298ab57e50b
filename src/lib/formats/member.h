/* The files of a set of tests: what each is for, going by its name, and the order in which they are
 * read. Names are UTF-8 or file names, with slashes. */
#pragma once

#include <glib.h>

typedef enum {
  GS_MEMBER_OTHER,
  GS_MEMBER_INPUT,    /* 1.in, 1.inp, input1.txt, or Polygon's 01 */
  GS_MEMBER_ANSWER,   /* 1.out, 1.ans, output1.txt or 01.a */
  GS_MEMBER_SETTINGS, /* the problem.yaml of a package */
  GS_MEMBER_LOOSE,    /* may hold boards; read only in a set with no inputs */
} GsMemberRole;

GsMemberRole gs_member_role (const char *name);

/* The names that the answer file of the input @name may have; none if it is not an input. */
GStrv gs_member_list_answer_names (const char *name);

/* @name without its extension. */
char *gs_member_dup_stem (const char *name);

/* Whether the extension of @name is @extension, which has its dot, in any case. */
gboolean gs_member_has_extension (const char *name, const char *extension);

/* Orders "2.in" before "10.in", in any locale. */
int gs_compare_naturally (const char *a, const char *b);
