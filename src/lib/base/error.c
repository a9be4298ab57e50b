#include "lib/base/error.h"

G_DEFINE_QUARK (gs - error - quark, gs_error)
