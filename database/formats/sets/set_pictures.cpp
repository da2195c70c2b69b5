#include "database/formats/sets/set_pictures.h"

#include "core/support/try.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/picture_source.h"
#include "database/formats/io/pictures.h"
#include "database/formats/io/text_file.h"

namespace orbat {

Result<> loadPictures(SetContents& contents, const PictureLoader& load, const CardPlace& placeOf, Progress& progress) {
    std::map<std::string, std::string> keys;
    std::int64_t totalBytes = 0;
    Problems problems;
    const auto keyOf = [&](const std::string& written, const Location& where) -> Result<std::string> {
        ORBAT_TRY(const std::optional<QByteArray> bytes, load(QString::fromStdString(written)));
        if (!bytes) {
            if (std::ssize(contents.warnings) < limits::problemsReported)
                contents.warnings.push_back({where, msg("Files", "The picture “%1” is missing.").arg(written)});
            return std::string();
        }
        ORBAT_CHECK(measurePicture(*bytes, written));
        totalBytes += bytes->size();
        return contents.pictures.emplace(pictureKey(*bytes), *bytes).first->first;
    };
    progress.start(std::ssize(contents.cards));
    for (std::size_t index = 0; index < contents.cards.size() && std::ssize(problems) < limits::problemsReported;
         ++index) {
        for (const Field field : {Field::Art, Field::Face}) {
            std::string& picture = field == Field::Art ? contents.cards[index].art : contents.cards[index].face;
            if (picture.empty())
                continue;
            const auto [known, isNew] = keys.try_emplace(picture);
            if (const Result<std::string> key = isNew ? keyOf(picture, placeOf(index, field)) : known->second)
                picture = known->second = *key;
            else
                problems.push_back({placeOf(index, field), describe(key.error())});
        }
        if (totalBytes > limits::unzippedBytes)
            return tooLarge({placeOf(index, Field::Art).file}, limits::unzippedBytes);
        if (progress.cancelled())
            return cancelledFailure();
        progress.advance();
    }
    return problems.empty() ? Result<>() : fail(std::move(problems));
}

} // namespace orbat
