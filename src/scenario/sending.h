/* A scenario on its way to a member of a crew (platform/crew.h). */
#pragma once

#include "base/parcel.h"
#include "scenario/scenario.h"

void scenario_send(Parcel *parcel, const Scenario *scenario);
/* The last few are kept, since the same comes again and again, and the versions that its cards lead to are slow to
 * make. So it is for one thread only. Give each back when it is done with. */
const Scenario *scenario_receive(Parcel *parcel);
void scenario_give_back(const Scenario *scenario);
