/* Building C#, with the .NET SDK or failing that with Mono. */
#pragma once

#include "lib/judge/build.h"

gboolean gs_build_csharp (GsBuild *build, GError **error);
