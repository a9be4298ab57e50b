/* The table of setters. */
#include "lib/princesses/setter/setter.h"
#include "lib/surveillance/setter/setter.h"

const GsSetter *
gs_setter_get (GsKind kind)
{
  static const GsSetter *const setters[GS_N_KINDS] = {
    [GS_KIND_SURVEILLANCE] = &gs_surveillance_setter,
    [GS_KIND_PRINCESSES] = &gs_princesses_setter,
  };

  return setters[kind];
}
