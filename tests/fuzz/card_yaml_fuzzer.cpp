#include "database/formats/io/text_file.h"
#include "database/formats/yaml/card_json.h"
#include "database/formats/yaml/card_yaml.h"
#include "tests/support/card_text.h"

#include <cstdlib>

// Whatever is accepted must come back unchanged from YAML and from JSON.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace orbat;
    const Result<std::string> text = decodeText({reinterpret_cast<const char*>(data), size}, "fuzz.yaml");
    const Result<CardYaml> file = readCardYaml(text.value_or(""), "fuzz.yaml");
    if (!file)
        return 0;
    const Result<CardYaml> again = readCardYaml(test::cardYaml(file->set, file->cards), "fuzz.yaml");
    if (!again || again->set != file->set || again->cards != file->cards)
        std::abort();
    for (const Card& card : file->cards) {
        if (const Result<Card> back = cardFromJson(cardToJson(card)); !back || *back != card)
            std::abort();
    }
    return 0;
}
