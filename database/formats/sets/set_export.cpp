#include "database/formats/sets/set_export.h"

#include "core/support/try.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/pictures.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/sets/cockatrice_names.h"
#include "database/formats/sets/set_identity.h"
#include "database/formats/sets/set_writers.h"
#include "database/formats/yaml/card_yaml.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <deque>

namespace orbat {
namespace {

/// With the declarations that its cards borrow from other sets, so that the file stands alone.
CardSet selfContained(CardSet set, std::span<const Card* const> cards, const Catalogue& catalogue) {
    const auto adopt = [](std::vector<Label>& labels, const Label* label) {
        if (label && std::ranges::find(labels, label->id, &Label::id) == labels.end())
            labels.push_back(*label);
    };
    for (const Card* card : cards) {
        adopt(set.factions, catalogue.findFaction(card->faction));
        for (const std::string& trait : card->traits)
            adopt(set.traits, catalogue.findTrait(trait));
        for (const std::vector<Effect>* effects : {&card->effects, &card->breakthrough}) {
            for (const Effect& effect : *effects) {
                adopt(set.traits, catalogue.findTrait(effect.trait));
                adopt(set.traits, catalogue.findTrait(effect.selector.trait));
            }
        }
    }
    return set;
}

Problems withYamlAsRemedy(Problems problems) {
    for (Problem& problem : problems)
        problem.remedy = msg("Files", "Export the set as .yaml or .zip instead.");
    return problems;
}

class SetWriter {
public:
    SetWriter(const QString& path, const Catalogue& catalogue, const SetExport& request, Progress& progress)
        : m_path(path), m_extension(extensionOf(path)), m_catalogue(catalogue), m_request(request),
          m_progress(progress), m_cards(catalogue.cardsOf(storedSetId(catalogue, request.setId))) {
        if (request.transcriptionsOnly)
            std::erase_if(m_cards, [](const Card* card) { return card->kind == Kind::Draft; });
    }

    Result<SetExported> write(const CardSet& set) {
        const CardSet whole = selfContained(set, m_cards, m_catalogue);
        ORBAT_CHECK(checkReadsBack(whole));
        // Pictures go first, so that the file never names one that is not there.
        m_progress.start(std::ssize(m_cards));
        ORBAT_CHECK(m_extension == u"xml" ? paintFaces() : placePictures());
        ORBAT_TRY(const QByteArray bytes, document(whole));
        if (m_progress.cancelled())
            return cancelledFailure();
        if (!m_request.dryRun)
            ORBAT_CHECK(writeFile(m_path, bytes));
        return SetExported{static_cast<int>(m_cards.size()), m_pictures};
    }

private:
    /// Nothing is written that an import would refuse.
    [[nodiscard]] Result<> checkReadsBack(const CardSet& set) const {
        if (m_extension == u"xml")
            return {};
        const std::string fileName = displayName(m_path);
        if (std::ssize(m_cards) > limits::cardsInFile)
            return tooManyCards({fileName}, limits::cardsInFile);
        // Indentation and escapes make it longer in the file.
        if (constexpr std::int64_t most = limits::yamlValueBytes * 3 / 4; std::ssize(set.theme) > most)
            return fail({fileName},
                        msg("Files", "The set’s theme is larger than the limit of %1 MB.").arg(most / limits::mebibyte),
                        msg("Files", "Give the set a smaller theme, and share this one as a file of its own."));
        if (!isSpreadsheetName(m_path))
            return {};
        return checkTableFits(cardTable(set, m_cards), fileName).map_error(withYamlAsRemedy);
    }

    [[nodiscard]] Result<QByteArray> withinLimit(QByteArray bytes) const {
        if (bytes.size() > limits::cardFileBytes)
            return tooLarge({displayName(m_path)}, limits::cardFileBytes);
        return bytes;
    }

    Result<QByteArray> document(const CardSet& set) {
        if (m_extension == u"csv" || m_extension == u"tsv")
            return withinLimit(delimitedBytes(cardTable(set, m_cards), m_extension == u"csv" ? ',' : '\t'));
        if (m_extension == u"xlsx")
            return xlsxBytes(cardTable(set, m_cards), displayName(m_path)).map_error(withYamlAsRemedy);
        if (m_extension == u"xml")
            return cockatriceDatabase(set, m_cards, m_catalogue);
        ORBAT_TRY(const QByteArray yaml, withinLimit(QByteArray::fromStdString(writeCardYaml(set, m_cards))));
        if (m_extension != u"zip")
            return yaml;
        m_zipped[QStringLiteral("set.yaml")] = yaml;
        return zipFiles(m_zipped);
    }

    Result<> addPicture(const QString& relativePath, const QByteArray& bytes) {
        ++m_pictures;
        if (m_extension == u"zip")
            m_zipped[relativePath] = bytes;
        if (m_extension == u"zip" || m_request.dryRun)
            return {};
        const QString file = QFileInfo(m_path).dir().filePath(relativePath);
        ORBAT_CHECK(makeFolder(QFileInfo(file).path()));
        return writeFile(file, bytes);
    }

    Result<> paintFaces() {
        const CockatriceNames names(m_catalogue);
        for (std::size_t i = 0; i < m_cards.size() && m_request.paintFace && !m_request.transcriptionsOnly; ++i) {
            if (m_progress.cancelled())
                return cancelledFailure();
            ORBAT_CHECK(addPicture(cockatricePicturePath(names.of(*m_cards[i])),
                                   m_request.dryRun ? QByteArray() : m_request.paintFace(*m_cards[i])));
            m_progress.advance();
        }
        return {};
    }

    /// Swaps the cards that have pictures for copies that name files.
    Result<> placePictures() {
        for (const Card*& card : m_cards) {
            if (m_progress.cancelled())
                return cancelledFailure();
            m_progress.advance();
            if (card->art.empty() && card->face.empty())
                continue;
            Card& copy = m_copies.emplace_back(*card);
            ORBAT_TRY(copy.art, pathOfPicture(card->art, card->id));
            ORBAT_TRY(copy.face, pathOfPicture(card->face, card->id));
            card = &copy;
        }
        return {};
    }

    /// The name holds a part of the key, so it overwrites no other picture.
    Result<std::string> pathOfPicture(const std::string& key, const std::string& cardId) {
        const auto [known, isNew] = m_paths.try_emplace(key);
        const QByteArray bytes =
            isNew && !key.empty() && !m_request.transcriptionsOnly ? m_request.pictures(key) : QByteArray();
        if (!bytes.isEmpty()) {
            const QString path = "art/" + safeFileName(cardId) + u'-' + QString::fromStdString(key).left(8) + u'.' +
                                 pictureExtension(bytes);
            ORBAT_CHECK(addPicture(path, bytes));
            known->second = path.toStdString();
        }
        return known->second;
    }

    const QString m_path;
    const QString m_extension;
    const Catalogue& m_catalogue;
    const SetExport& m_request;
    Progress& m_progress;
    std::vector<const Card*> m_cards;
    std::deque<Card> m_copies;
    std::map<std::string, std::string> m_paths;
    std::map<QString, QByteArray> m_zipped;
    int m_pictures = 0;
};

} // namespace

Result<SetExported> writeSetFile(const QString& path, const Catalogue& catalogue, const SetExport& request,
                                 Progress& progress) {
    const CardSet* set = catalogue.findSet(storedSetId(catalogue, request.setId));
    if (!set)
        return fail(msg("Files", "There is no set “%1”.").arg(request.setId), suggestSet(catalogue, request.setId));
    if (!QStringList{"yaml", "yml", "csv", "tsv", "xlsx", "zip", "xml"}.contains(extensionOf(path)))
        return unknownExtension({displayName(path)}, ".yaml, .csv, .tsv, .xlsx, .zip, .xml");
    ORBAT_CHECK(checkDestination(path));
    return SetWriter(path, catalogue, request, progress).write(*set);
}

} // namespace orbat
