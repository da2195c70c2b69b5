#include "database/formats/lab/run_file.h"

#include <QJsonDocument>

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace orbat::lab;
    const auto result = readRun(std::string(reinterpret_cast<const char*>(data), size), "shard.json");
    if (!result)
        return 0;
    const auto again = readRun(QJsonDocument(runJson(*result)).toJson().toStdString(), "shard.json");
    if (!again || again->tally != result->tally ||
        mergeShards(std::array{ShardFile{"shard.json", *result}}).has_value() != (result->shard.count == 1))
        std::abort();
    return 0;
}
