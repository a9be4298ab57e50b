/* The stages of the search that can be switched off. */
#pragma once

/* The answer depends on none of these, which the tests show by switching them off. */
typedef enum {
  GS_TECHNIQUE_DOMINANCE = 1 << 0,
  GS_TECHNIQUE_PAIRS = 1 << 1,
  GS_TECHNIQUE_COMPONENTS = 1 << 2,
  GS_TECHNIQUE_ELIMINATION = 1 << 3,
  GS_TECHNIQUE_LINE_CUTS = 1 << 4,
  GS_TECHNIQUE_CYCLE_CUTS = 1 << 5,
  GS_TECHNIQUE_FIXING = 1 << 6,
  GS_TECHNIQUE_LOCAL_SEARCH = 1 << 7,
  GS_ALL_TECHNIQUES = (1 << 8) - 1,
} GsTechniques;
