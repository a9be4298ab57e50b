/* Making Surveillance cases. Other layers reach all this through gs_setter_get(). */
#pragma once

#include "lib/setter/setter.h"

extern const GsSetter gs_surveillance_setter;

extern const GsMistake gs_surveillance_mistakes[];
extern const GsEdgeCase gs_surveillance_edge_cases[];

void gs_surveillance_add_test_cases (GPtrArray *cases, GRand *rand);
GsBoard *gs_surveillance_new_random (const GsGeneratorOptions *order, GRand *rand);
void gs_surveillance_search_boards (GsBoardSearch *search);

/* The most cameras that @order allows. */
guint gs_surveillance_max_cameras (const GsGeneratorOptions *order);
