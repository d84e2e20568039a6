#include <gif_lib.h>
#include <lcms2.h>
#include <libexif/exif-data.h>
#include <turbojpeg.h>
#include <webp/decode.h>

// Swift does not import a macro that calls others.
static const cmsUInt32Number lcms_premultiplied_bgra = TYPE_BGRA_8_PREMUL;
