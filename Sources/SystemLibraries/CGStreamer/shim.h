// What we read of GStreamer's structures. It is loaded at run time, and building needs none of its headers, since
// its ABI is frozen for all of 1.x.
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t domain;
    int code;
    char *message;
} gst_error;

typedef struct {
    size_t type;
    int reference_count, lock_state;
    unsigned flags;
    void *functions[3];
    unsigned private_count;
    void *private_data;
} gst_mini_object;

typedef struct {
    gst_mini_object object;
    uint32_t type;
} gst_message;

typedef struct {
    gst_mini_object object;
    void *pool;
    int64_t pts, dts, duration;
} gst_buffer;

typedef struct {
    void *memory;
    int flags;
    uint8_t *data;
    size_t size, maximum_size;
    void *reserved[8];
} gst_map;

static const int gst_null = 1, gst_ready = 2, gst_paused = 3, gst_playing = 4;
static const int gst_change_failed = 0, gst_change_pending = 2;
static const int gst_format_time = 3;
static const int gst_seek_flush = 1, gst_seek_accurate = 2, gst_seek_segment = 8;
static const int gst_seek_set = 1;
static const uint32_t gst_message_end = 1, gst_message_error = 1 << 1, gst_message_buffering = 1 << 5,
                      gst_message_element = 1 << 15, gst_message_segment_done = 1 << 17;
