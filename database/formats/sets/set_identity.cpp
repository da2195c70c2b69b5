#include "database/formats/sets/set_identity.h"

#include "core/cards/checks/card_checks.h"
#include "core/cards/fields/designer_words.h"
#include "core/text/folding.h"
#include "core/text/name_matching.h"
#include <QFileInfo>
#include <algorithm>

namespace orbat {
namespace {

/// A "set" column that a designer has typed, or the file's name, is a name as much as an id.
const CardSet* setCalled(const std::string& label, const Catalogue& catalogue) {
    const auto known = std::ranges::find_if(catalogue.sets(), [&](const CardSet& set) {
        return set.id == label || idFromName(set.id) == idFromName(label) || fold(set.name) == fold(label);
    });
    return known == catalogue.sets().end() ? nullptr : &*known;
}

void nameSet(CardSet& set, const std::string& label, const Catalogue& catalogue) {
    const CardSet* known =
        set.id.empty() ? catalogue.findSet(storedSetId(catalogue, idFromName(label))) : setCalled(label, catalogue);
    set.id = known ? known->id : idFromName(label);
    if (set.name.empty())
        set.name = label;
}

/// "talvi" for "Talvi v2", "talvi_final (1)" and "Copy of Talvi 2026-03-01".
std::string withoutEdition(const std::string& name) {
    static constexpr auto editions =
        spellings("v", "ver", "version", "rev", "final", "new", "copy", "of", "draft", "update", "updated", "latest");
    std::string stem;
    for (const std::string& word : wordsOfCell(name)) {
        if (!isDigit(word.front()) && !slug(word).empty() && !findWord(word, editions))
            stem += withoutPunctuation(word);
    }
    return stem;
}

/// Finds the set of a file that names none.
class SetFinder {
public:
    SetFinder(SetContents& contents, const CardNames& cards, const std::string& fileName, const SetReading& reading,
              Findings& findings)
        : m_contents(contents), m_cards(cards), m_fileName(fileName), m_reading(reading),
          m_catalogue(reading.catalogue), m_findings(findings),
          m_label(cleanText(QFileInfo(QString::fromStdString(fileName)).completeBaseName().toStdString())) {}

    void choose() {
        const CardSet* namesake = setCalled(m_label, m_catalogue);
        const CardSet* earlier = setFromThisFile();
        countSharedNames();
        for (const CardSet* set : {earlier, namesake}) {
            if (set && !isStrangerTo(*set)) {
                m_contents.set.id = set->id;
                return;
            }
        }
        const CardSet* alike = mostAlike();
        if (alike && m_reading.leniency == Leniency::AllFixes && isEditionOf(*alike)) {
            m_findings.note({m_fileName},
                            msg("Files", "The file is taken as a new edition of the set “%1”.").arg(alike->name));
            m_contents.set.id = alike->id;
            return;
        }
        m_contents.resembles = alike ? alike->id : std::string();
        m_contents.set.name = m_label;
        for (int number = 2; setCalled(m_contents.set.name, m_catalogue); ++number)
            m_contents.set.name = m_label + ' ' + std::to_string(number);
        m_contents.set.id = idFromName(m_contents.set.name);
        if (namesake)
            m_contents.warnings.push_back(
                {{m_fileName},
                 msg("Files", "The set “%1” has quite other cards, so these go into a new set, “%2”.")
                     .arg(namesake->name)
                     .arg(m_contents.set.name),
                 msg("Files", "To put them into “%1”, choose that set.").arg(namesake->id)});
    }

private:
    [[nodiscard]] QString sourceOf(const CardSet& set) const {
        const auto source = m_reading.sources.find(set.id);
        return source == m_reading.sources.end() ? QString() : source->second;
    }

    /// Of several, the one with the highest priority, which is the newest.
    [[nodiscard]] const CardSet* setFromThisFile() const {
        const auto found = std::ranges::find_if(m_catalogue.sets(), [&](const CardSet& set) {
            return !m_reading.path.isEmpty() && sourceOf(set) == m_reading.path &&
                   withoutEdition(set.name) == withoutEdition(m_label);
        });
        return found == m_catalogue.sets().end() ? nullptr : &*found;
    }

    void countSharedNames() {
        m_cards([this](const std::string&, const std::string& name) {
            m_names += name.empty() ? 0 : 1;
            std::string_view counted;
            for (const CatalogueCardPtr& entry : m_catalogue.named(name)) {
                if (std::exchange(counted, entry->card.set) != entry->card.set)
                    ++m_shared[entry->card.set];
            }
        });
    }

    [[nodiscard]] std::ptrdiff_t sharedWith(const CardSet& set) const {
        return m_shared.contains(set.id) ? m_shared.at(set.id) : 0;
    }

    /// With few names in common, a file is a stranger if it would replace cards, or if it only has the name of the
    /// set's own file. One from that file's folder gets the benefit of the doubt while either side is tiny.
    [[nodiscard]] bool isStrangerTo(const CardSet& set) const {
        const std::ptrdiff_t fewer = std::min(m_names, std::ssize(m_catalogue.cardsOf(set.id)));
        if (2 * sharedWith(set) > fewer || fewer == 0)
            return false;
        bool replaces = sharedWith(set) > 0;
        m_cards([&](const std::string& id, const std::string&) {
            replaces = replaces || m_catalogue.find({set.id, id});
        });
        const QFileInfo source(sourceOf(set));
        const QFileInfo file(m_reading.path);
        if (!source.filePath().isEmpty() && source.absolutePath() == file.absolutePath())
            return replaces && fewer >= 3;
        return replaces ||
               (!source.filePath().isEmpty() && source.fileName().compare(file.fileName(), Qt::CaseInsensitive) == 0);
    }

    [[nodiscard]] const CardSet* mostAlike() const {
        const CardSet* best = nullptr;
        for (const CardSet& set : m_catalogue.sets()) {
            const std::ptrdiff_t shared = sharedWith(set);
            if (set.builtIn || shared == 0 || (best && shared <= sharedWith(*best)))
                continue;
            const auto [fewer, more] = std::minmax({m_names, std::ssize(m_catalogue.cardsOf(set.id))});
            if (2 * shared > fewer && 4 * shared >= more)
                best = &set;
        }
        return best;
    }

    [[nodiscard]] bool isEditionOf(const CardSet& set) const {
        const std::string stem = withoutEdition(m_label);
        return !stem.empty() && (stem == withoutEdition(set.name) ||
                                 stem == withoutEdition(QFileInfo(sourceOf(set)).completeBaseName().toStdString()));
    }

    SetContents& m_contents;
    const CardNames& m_cards;
    const std::string& m_fileName;
    const SetReading& m_reading;
    const Catalogue& m_catalogue;
    Findings& m_findings;
    std::string m_label;
    std::ptrdiff_t m_names = 0;
    std::map<std::string, std::ptrdiff_t> m_shared; // By set, how many of the file's names it has.
};

} // namespace

std::string storedSetId(const Catalogue& catalogue, const std::string& id) {
    if (id.empty() || catalogue.findSet(id))
        return id;
    for (const CardSet& set : catalogue.sets()) {
        if (idFromName(set.id) == idFromName(id))
            return set.id;
    }
    return id;
}

Result<std::string> findSetId(const Catalogue& catalogue, const std::string& typed) {
    if (const CardSet* byId = catalogue.findSet(storedSetId(catalogue, typed)))
        return byId->id;
    if (const CardSet* byName = setCalled(typed, catalogue))
        return byName->id;
    return fail(msg("Files", "There is no set “%1”.").arg(typed), suggestSet(catalogue, typed));
}

Message suggestSet(const Catalogue& catalogue, std::string_view id) {
    std::vector<std::string_view> ids;
    for (const CardSet& set : catalogue.sets())
        ids.emplace_back(set.id);
    return suggestWord(id, ids);
}

Result<const Catalogue*> settleSet(SetContents& contents, const CardNames& cards, const std::string& fileName,
                                   const SetReading& reading, Findings& findings, bool isHome) {
    const Catalogue& catalogue = reading.catalogue;
    CardSet& set = contents.set;
    const std::string written = set.id.empty() ? set.name : set.id;
    const bool namedItself = !set.name.empty();
    if (!reading.setId.empty())
        set.id = reading.setId;
    else if (written.empty() && !reading.linkedSet.empty())
        set.id = reading.linkedSet;
    else if (written.empty())
        SetFinder(contents, cards, fileName, reading, findings).choose();
    else if (set.id.empty() || set.name.empty())
        nameSet(set, written, catalogue);

    set.id = storedSetId(catalogue, set.id);
    if (const CardSet* stored = catalogue.findSet(set.id)) {
        const bool foreign =
            !written.empty() && storedSetId(catalogue, written) != set.id && fold(written) != fold(stored->name);
        if (foreign || !namedItself)
            set.name.clear();
        if (foreign)
            set.description = set.theme = {};
    }
    return reading.catalogueFor ? reading.catalogueFor(set.id, isHome) : &catalogue;
}

} // namespace orbat
