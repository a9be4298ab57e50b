#pragma once

#include "lib/model/guide.h"

/* In its illustrations, the mark of a camera that is aimed is its facing as a hexadecimal digit. */
extern const GsGuide gs_surveillance_guide;
