// What libqrencode returns. It is loaded at run time, and building needs none of its headers.
typedef struct {
    int version, width;
    // A byte for each square, whose lowest bit is set if that is dark.
    unsigned char *squares;
} qr_code;
