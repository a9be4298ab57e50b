/* What must be known of a Java source to compile and start it, whatever its file is called. */
#pragma once

#include <glib.h>

typedef struct {
  char *file_name;  /* the one that javac insists on */
  char *main_class; /* with its package and outer classes; NULL if no class has a main method */
} GsJavaOutline;

GsJavaOutline gs_java_outline (const char *source);
void gs_java_outline_clear (GsJavaOutline *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsJavaOutline, gs_java_outline_clear)
