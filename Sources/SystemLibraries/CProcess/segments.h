// The parts of the program and its libraries that are only read: what the loader needs, the code, and constants.
#include <link.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

// The start of glibc's dl_phdr_info, which Swift's own module leaves out.
struct loaded_file {
    ElfW(Addr) base;
    const char *name;
    const ElfW(Phdr) *segments;
    ElfW(Half) count;
};
int for_each_loaded_file(int (*visit)(struct loaded_file *, size_t, void *), void *context) __asm__("dl_iterate_phdr");

// Whether the loader has written into its code, which would then not come back as it is now.
static inline bool has_patched_code(const struct loaded_file *file) {
    for (const ElfW(Phdr) *segment = file->segments; segment < file->segments + file->count; segment++) {
        if (segment->p_type != PT_DYNAMIC) continue;
        for (const ElfW(Dyn) *entry = (void *)(file->base + segment->p_vaddr); entry->d_tag != DT_NULL; entry++)
            if (entry->d_tag == DT_TEXTREL || (entry->d_tag == DT_FLAGS && entry->d_un.d_val & DF_TEXTREL)) return true;
    }
    return false;
}

static inline int unmap_read_only_pages_of(struct loaded_file *file, size_t size, void *context) {
    uintptr_t page = getpagesize();
    if (has_patched_code(file)) return 0;
    for (const ElfW(Phdr) *segment = file->segments; segment < file->segments + file->count; segment++) {
        uintptr_t start = (file->base + segment->p_vaddr + page - 1) & -page;
        uintptr_t end = (file->base + segment->p_vaddr + segment->p_filesz) & -page;
        if (segment->p_type == PT_LOAD && !(segment->p_flags & PF_W) && start < end) madvise((void *)start, end - start, MADV_DONTNEED);
    }
    return 0;
}

static inline void unmap_read_only_pages(void) { for_each_loaded_file(unmap_read_only_pages_of, NULL); }
