/* cmocka, with the headers that it needs before it. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* cmocka's own fail() would clash with the one in base/error.h. */
#pragma push_macro("fail")
#undef fail
#include <cmocka.h>
#undef fail
#undef fail_msg
#pragma pop_macro("fail")

/* Ends the test with a message. */
__attribute__((format(printf, 3, 4))) _Noreturn void test_fail(const char *file, int line, const char *format, ...);

#define check(condition, ...) ((condition) ? (void)0 : test_fail(__FILE__, __LINE__, __VA_ARGS__))
#define assert_contains(text, part) test_contains(__FILE__, __LINE__, text, part)
void test_contains(const char *file, int line, const char *text, const char *part);

#define TEST(name) static void name(void **unused __attribute__((unused)))

#define D6 PLAIN_DICE(1, 6)
#define D100 PLAIN_DICE(1, 100)
