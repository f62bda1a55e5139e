#include "image/raster.h"

#include <jpeglib.h>
#include <setjmp.h>
#include <string.h>

/* After jpeglib.h, whose settings decide how the messages are numbered. */
#include <jerror.h>

/* A progressive file is held whole while it is read, and each of its scans is one more pass over all of it. */
enum { QUALITY = 85, MOST_SCANS = 64, MOST_WORKING_MEGABYTES = 256, LARGEST_TO_COPY = 4 << 20, BLOCK = 64 << 10 };

/* All that a piece of work holds, so that it can be freed wherever libjpeg jumps out. */
typedef struct {
    struct jpeg_decompress_struct in;
    struct jpeg_compress_struct out;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    struct jpeg_destination_mgr destination;
    jmp_buf escape;
    Arena *arena;
    Error *error;
    Bytes file;
    int longest;
    Raster raster;
    Image image;
} Codec;

typedef bool Work(Codec *codec);

_Noreturn static void give_up(j_common_ptr common)
{
    Codec *codec = common->client_data;
    char cause[JMSG_LENGTH_MAX];
    common->err->format_message(common, cause);
    if (common->err->msg_code == JERR_NO_BACKING_STORE)
        error_set(codec->error, ERROR_INPUT, NULL,
                  "That picture needs more than the limit of %d MB to open. Save a smaller copy.",
                  MOST_WORKING_MEGABYTES);
    else
        error_set(codec->error, ERROR_INPUT, NULL, "That picture is damaged or cut short (%s).", cause);
    longjmp(codec->escape, 1);
}

/* libjpeg only warns of missing pixels, and fills them with grey. Its other warnings are quirks that cameras have. */
static void heed_warning(j_common_ptr common, int level)
{
    int code = common->err->msg_code;
    if (level < 0 &&
        (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC))
        give_up(common);
}

static void count_scans(j_common_ptr common)
{
    Codec *codec = common->client_data;
    if (codec->in.input_scan_number <= MOST_SCANS)
        return;
    error_set(codec->error, ERROR_INPUT, NULL, "That picture has more than the limit of %d scans. Save it afresh.",
              MOST_SCANS);
    longjmp(codec->escape, 1);
}

/* The output grows in the arena: jpeg_mem_dest's own buffer cannot be found again after a failure. */
static boolean grow_output(j_compress_ptr out)
{
    Codec *codec = out->client_data;
    Bytes full = codec->image.jpeg;
    size_t size = 2 * full.size + BLOCK;
    uint8_t *larger = arena_alloc(codec->arena, size);
    if (full.size > 0)
        memcpy(larger, full.at, full.size);
    codec->image.jpeg = (Bytes){larger, size};
    out->dest->next_output_byte = larger + full.size;
    out->dest->free_in_buffer = size - full.size;
    return TRUE;
}

static void start_output(j_compress_ptr out)
{
    grow_output(out);
}

static void end_output(j_compress_ptr out)
{
    Codec *codec = out->client_data;
    codec->image.jpeg.size -= out->dest->free_in_buffer;
    codec->image.width = (int)out->image_width;
    codec->image.height = (int)out->image_height;
}

static bool attempt(Codec *codec, Work *work)
{
    if (setjmp(codec->escape))
        return false;
    jpeg_create_decompress(&codec->in);
    jpeg_create_compress(&codec->out);
    codec->in.progress = &codec->progress;
    codec->in.mem->max_memory_to_use = (long)MOST_WORKING_MEGABYTES << 20;
    codec->out.dest = &codec->destination;
    return work(codec);
}

static bool run(Codec *codec, Work *work)
{
    codec->in.err = codec->out.err = jpeg_std_error(&codec->errors);
    codec->in.client_data = codec->out.client_data = codec;
    codec->errors.error_exit = give_up;
    codec->errors.emit_message = heed_warning;
    codec->progress.progress_monitor = count_scans;
    codec->destination = (struct jpeg_destination_mgr){
        .init_destination = start_output, .empty_output_buffer = grow_output, .term_destination = end_output};
    bool done = attempt(codec, work);
    jpeg_destroy_compress(&codec->out);
    jpeg_destroy_decompress(&codec->in);
    return done;
}

static Orientation read_header(Codec *codec)
{
    static const char exif[] = "Exif\0";
    jpeg_mem_src(&codec->in, codec->file.at, codec->file.size);
    jpeg_save_markers(&codec->in, JPEG_APP0 + 1, UINT16_MAX);
    jpeg_read_header(&codec->in, TRUE);
    for (jpeg_saved_marker_ptr marker = codec->in.marker_list; marker; marker = marker->next)
        if (marker->data_length >= sizeof exif && memcmp(marker->data, exif, sizeof exif) == 0)
            return exif_orientation((Bytes){marker->data + sizeof exif, marker->data_length - sizeof exif});
    return ORIENTATION_UPRIGHT;
}

static int longer_side(const struct jpeg_decompress_struct *in)
{
    return greater((int)in->image_width, (int)in->image_height);
}

/* Scanners and print shops write these, with each ink stored as its absence. */
static void read_inked_row(struct jpeg_decompress_struct *in, uint8_t *inks, uint8_t *row)
{
    jpeg_read_scanlines(in, &inks, 1);
    for (size_t x = 0; x < in->output_width; x++)
        for (size_t i = 0; i < CHANNELS; i++)
            row[x * CHANNELS + i] = (uint8_t)(inks[x * 4 + i] * inks[x * 4 + 3] / UINT8_MAX);
}

static bool decode(Codec *codec)
{
    struct jpeg_decompress_struct *in = &codec->in;
    Orientation orientation = read_header(codec);
    if (!raster_check_size(in->image_width, in->image_height, codec->error))
        return false;
    bool inked = in->num_components == 4;
    in->out_color_space = inked ? JCS_CMYK : JCS_RGB;
    /* The decoder halves a picture for less than it costs to decode it whole. */
    while (in->scale_denom < 8 && longer_side(in) / (2 * (int)in->scale_denom) >= codec->longest)
        in->scale_denom *= 2;
    jpeg_start_decompress(in);
    Raster whole = raster_new(codec->arena, (int)in->output_width, (int)in->output_height);
    uint8_t *inks = inked ? arena_alloc(codec->arena, (size_t)whole.width * 4) : NULL;
    while (in->output_scanline < in->output_height) {
        uint8_t *row = whole.pixels + (size_t)in->output_scanline * in->output_width * CHANNELS;
        if (inked)
            read_inked_row(in, inks, row);
        else
            jpeg_read_scanlines(in, &row, 1);
    }
    Size size = raster_fit((Size){(int)in->image_width, (int)in->image_height}, codec->longest);
    codec->raster = raster_upright(codec->arena, raster_shrunk(codec->arena, whole, size), orientation);
    return true;
}

static bool encode(Codec *codec)
{
    struct jpeg_compress_struct *out = &codec->out;
    out->image_width = (JDIMENSION)codec->raster.width;
    out->image_height = (JDIMENSION)codec->raster.height;
    out->input_components = CHANNELS;
    out->in_color_space = JCS_RGB;
    jpeg_set_defaults(out);
    jpeg_set_quality(out, QUALITY, TRUE);
    out->optimize_coding = TRUE;
    jpeg_start_compress(out, TRUE);
    while (out->next_scanline < out->image_height) {
        uint8_t *row = codec->raster.pixels + (size_t)out->next_scanline * out->image_width * CHANNELS;
        jpeg_write_scanlines(out, &row, 1);
    }
    jpeg_finish_compress(out);
    return true;
}

/* A camera's or a browser's: full colour, with the two colour planes no finer than the first. */
static bool is_usual(const struct jpeg_decompress_struct *in)
{
    bool usual = in->jpeg_color_space == JCS_YCbCr && !in->progressive_mode && !in->arith_code;
    for (int i = 0; usual && i < in->num_components; i++)
        usual = greater(in->comp_info[i].h_samp_factor, in->comp_info[i].v_samp_factor) <= (i == 0 ? 2 : 1);
    return usual;
}

static bool copy(Codec *codec)
{
    struct jpeg_decompress_struct *in = &codec->in;
    if (read_header(codec) != ORIENTATION_UPRIGHT || longer_side(in) > codec->longest || !is_usual(in))
        return false;
    jvirt_barray_ptr *coefficients = jpeg_read_coefficients(in);
    jpeg_copy_critical_parameters(in, &codec->out);
    codec->out.optimize_coding = TRUE;
    jpeg_write_coefficients(&codec->out, coefficients);
    jpeg_finish_compress(&codec->out);
    return codec->image.jpeg.size <= LARGEST_TO_COPY;
}

bool jpeg_to_raster(Arena *arena, Bytes file, int longest, Raster *raster, Error *error)
{
    Codec codec = {.arena = arena, .error = error, .file = file, .longest = longest};
    bool done = run(&codec, decode);
    *raster = codec.raster;
    return done;
}

bool jpeg_from_raster(Arena *arena, Raster raster, Image *image, Error *error)
{
    Codec codec = {.arena = arena, .error = error, .raster = raster};
    bool done = run(&codec, encode);
    *image = codec.image;
    return done;
}

bool jpeg_strip(Arena *arena, Bytes file, int longest, Image *image)
{
    Codec codec = {.arena = arena, .file = file, .longest = longest};
    bool done = run(&codec, copy);
    *image = codec.image;
    return done;
}
