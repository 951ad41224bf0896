#include "editors/stage/bitmap_reader.h"

namespace troupe {

BitmapReader::BitmapReader(std::string_view bytes) {
    buffer_.setData(QByteArray(bytes.data(), std::ssize(bytes)));
    buffer_.open(QIODevice::ReadOnly);
    setAutoDetectImageFormat(false);
    for (const char* format : {"png", "jpeg", "bmp", "gif", "webp", "tiff"}) {
        buffer_.reset();
        setDevice(&buffer_);
        setFormat(format);
        if (canRead()) {
            return;
        }
    }
}

/// The buffer goes before the reader does.
BitmapReader::~BitmapReader() {
    setDevice(nullptr);
}

} // namespace troupe
