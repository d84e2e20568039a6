#include <gif_lib.h>
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <lcms2.h>
#include <libexif/exif-data.h>
#include <png.h>
#include <turbojpeg.h>
#include <webp/decode.h>

// Swift does not import a macro that calls others.
static const cmsUInt32Number lcms_premultiplied_bgra = TYPE_BGRA_8_PREMUL;
static const png_uint_32 png_format_bgra = PNG_FORMAT_BGRA;
