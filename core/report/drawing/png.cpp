#include "core/report/drawing/shapes.h"

#include <tiny_gltf.h>

namespace troupe::reporting {

std::string pngAsDataUri(int width, int height, std::vector<unsigned char> pixels) {
    tinygltf::Image image;
    image.image = std::move(pixels);
    image.pixel_type = TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
    image.bits = 8;
    image.component = 4;
    image.height = height;
    image.width = width;
    // The name only chooses the format.
    const std::string name = "picture.png";
    std::string uri;
    tinygltf::WriteImageData(&name, &name, &image, true, &uri, nullptr);
    return uri;
}

} // namespace troupe::reporting
