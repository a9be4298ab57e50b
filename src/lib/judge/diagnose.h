/* Naming a program's mistake from its answers alone. */
#pragma once

#include "lib/judge/examiner.h"
#include "lib/setter/mistake.h"

typedef struct {
  const GsMistake *mistake; /* NULL if no known one fits */
  guint variant;
} GsDiagnosis;

/* Names a mistake only if its model gives every answer that the program has given, many of them
 * wrong, and no other model does. Runs the program on further boards to find that out. */
GsDiagnosis gs_diagnose (GsExaminer *examiner, GsKind kind, double time_limit, guint32 seed);
