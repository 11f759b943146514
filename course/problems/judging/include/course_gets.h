/* The function gets, which C11 and C++14 removed. */
#include <stdio.h>

static char *course_gets(char *line) {
    char *end = line;
    int c = getchar();
    if (c == EOF) return NULL;
    for (; c != EOF && c != '\n'; c = getchar()) *end++ = (char)c;
    *end = 0;
    return line;
}
#define gets course_gets
