// How libcups 2 describes a printer. It is loaded at run time, and building needs none of its headers.
typedef struct {
    const char *name, *value;
} cups_option;

typedef struct {
    const char *name, *instance;
    int is_default, option_count;
    cups_option *options;
} cups_destination;
