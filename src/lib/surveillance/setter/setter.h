/* Making Surveillance cases. Other layers reach all this through gs_setter_get(). */
#pragma once

#include "lib/setter/setter.h"

/* The places of its parameters in GsGeneratorOptions.values. */
enum {
  GS_GENERATE_CAMERAS,
  GS_GENERATE_TYPES,
  GS_GENERATE_UNIQUE,
};

extern const GsSetter gs_surveillance_setter;

extern const GsMistake gs_surveillance_mistakes[];
extern const GsEdgeCase gs_surveillance_edge_cases[];

void gs_surveillance_add_test_cases (GPtrArray *cases, GRand *rand);
GsBoard *gs_surveillance_new_random (const GsGeneratorOptions *order, GRand *rand);
void gs_surveillance_search_boards (GsBoardSearch *search);
GsBoard *gs_surveillance_make_puzzle (const GsGeneratorOptions *options, GRand *rand,
                                      const GsBudget *budget, GError **error);

/* The most cameras that @order allows. */
guint gs_surveillance_max_cameras (const GsGeneratorOptions *order);

/* The number of cameras that @order asks for, or GS_ANY. */
static inline int
gs_order_get_cameras (const GsGeneratorOptions *order)
{
  return order->values[GS_GENERATE_CAMERAS].number;
}

/* The digits of the types that it allows. */
static inline const char *
gs_order_get_types (const GsGeneratorOptions *order)
{
  return order->values[GS_GENERATE_TYPES].cells;
}
