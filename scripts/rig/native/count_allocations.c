/* Preloaded into a client: counts its allocations in the file that ALLOCATION_COUNT names. */
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t);

static uint64_t early, *count = &early;

__attribute__((constructor)) static void start(void) {
	count = mmap(NULL, sizeof *count, PROT_READ | PROT_WRITE, MAP_SHARED, open(getenv("ALLOCATION_COUNT"), O_RDWR), 0);
}

void *malloc(size_t size) { return ++*count, __libc_malloc(size); }
void *calloc(size_t number, size_t size) { return ++*count, __libc_calloc(number, size); }
void *realloc(void *old, size_t size) { return ++*count, __libc_realloc(old, size); }
