#pragma once

#include "lib/model/guide.h"

/* The most groups that a goal asks for. */
#define GS_MAX_GROUPS_TO_FIND 12

/* In an illustration. */
#define GS_MARK_PICKED 'x'

/* A target of 0 is reached by saying that there is no group. */
extern const GsGuide gs_princesses_guide;
