// What a process needs of the C library and libdispatch that Swift's own modules leave out.
#include <getopt.h>
#include <sys/epoll.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <sys/eventfd.h>
#include <sys/timerfd.h>
#include <time.h>

#include "children.h"
#include "segments.h"

int ppoll(struct pollfd *descriptors, nfds_t count, const struct timespec *timeout, const sigset_t *mask);

int sched_getaffinity(pid_t process, size_t size, cpu_set_t *processors);

int memfd_create(const char *name, unsigned int flags);

pid_t gettid(void);

// How Foundation's run loop serves the main queue, and with it the main actor.
int _dispatch_get_main_queue_handle_4CF(void);
void _dispatch_main_queue_callback_4CF(void *message);

// Swift 6 refuses C's mutable globals.
static inline const char *getopt_argument(void) { return optarg; }
static inline int getopt_index(void) { return optind; }
static inline void getopt_restart_silently(void) { optind = 0, opterr = 0; }
