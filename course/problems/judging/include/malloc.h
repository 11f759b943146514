/* Stands in for <malloc.h> where the library has none, as on a Mac. */
#include <stdlib.h>
