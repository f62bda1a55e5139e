#pragma once

/* A crew's workers may take a second to start. Work against the clock first waits here until they all have. */
void muster_crew(int members);
