#pragma once

#include <QBuffer>
#include <QImageReader>

#include <string_view>

namespace troupe {

/// Reads a picture that is made of pixels. Left to itself, Qt would also take an SVG, and open the files that it names.
class BitmapReader : public QImageReader {
public:
    explicit BitmapReader(std::string_view bytes);
    ~BitmapReader();

private:
    QBuffer buffer_;
};

} // namespace troupe
