#include "database/formats/formats/format_yaml.h"
#include "database/formats/io/text_file.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace orbat;
    const Result<std::string> text = decodeText({reinterpret_cast<const char*>(data), size}, "fuzz");
    if (!text)
        return 0;
    if (const Result<Format> format = readFormat(*text, "fuzz")) {
        const Result<Format> again = readFormat(writeFormat(*format), "written");
        if (!again || *again != *format)
            std::abort();
    }
    return 0;
}
