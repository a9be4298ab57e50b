/* Naming a program's mistake from its answers alone. */
#pragma once

#include "lib/judge/tester.h"
#include "lib/setter/mistake.h"

typedef struct {
  const GsMistake *mistake; /* NULL if no known one fits */
  guint variant;
} GsDiagnosis;

/* Names a mistake only if its model gives every answer that the program has given, many of them
 * wrong, and no other model does. Runs the program on further boards to find that out. */
GsDiagnosis gs_diagnose (GsTester *tester, GsKind kind, double time_limit, guint32 seed);

/* Weighs the answers that have come since. The mistake stays, perhaps as another variant, only if
 * it explains those too. */
GsDiagnosis gs_diagnosis_recheck (GsDiagnosis diagnosis, GsTester *tester);

/* Whether @outcome is a wrong answer of the kind that the mistake's advice describes. */
gboolean gs_diagnosis_fits (GsDiagnosis diagnosis, const GsOutcome *outcome);
