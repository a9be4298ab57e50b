/* The parts that Surveillance has in the web page and the booklet. */
#pragma once

#include "draw/booklet/puzzle-booklet.h"
#include "draw/page/puzzle-page.h"

extern const GsPuzzlePage gs_surveillance_page;
extern const GsPuzzleBooklet gs_surveillance_booklet;
