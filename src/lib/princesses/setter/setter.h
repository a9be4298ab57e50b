/* Making Seven Princesses cases. Other layers reach all this through gs_setter_get(). */
#pragma once

#include "lib/setter/setter.h"

extern const GsSetter gs_princesses_setter;

extern const GsMistake gs_princesses_mistakes[];

void gs_princesses_search_boards (GsBoardSearch *search);
