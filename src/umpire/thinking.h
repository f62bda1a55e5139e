/* How a front end hears that it is being kept waiting. */
#pragma once

/* Called with a few words before each spell of thought, and with null after it. */
typedef void Thinking(const char *about);
