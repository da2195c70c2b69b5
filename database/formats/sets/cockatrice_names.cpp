#include "database/formats/sets/cockatrice_names.h"

#include "database/formats/io/file_names.h"

#include <QFileInfo>
#include <QHash>

#include <algorithm>
#include <vector>

namespace orbat {
namespace {

std::string fitForWindows(std::string name) {
    std::ranges::replace(name, '|', '/');
    return isDeviceName(QFileInfo(cockatricePicturePath(name)).fileName()) ? '_' + name : name;
}

} // namespace

CockatriceNames::CockatriceNames(const Catalogue& catalogue) {
    // Built-in sets and then those of low priority keep their names, so that a new set renames no earlier export.
    std::vector<const CardSet*> sets;
    for (const CardSet& set : catalogue.sets())
        sets.insert(sets.begin(), &set);
    std::ranges::stable_sort(sets, std::greater(), &CardSet::builtIn);

    QHash<QString, const Card*> holders;
    const auto holderOf = [&](const std::string& name, const Card* card) {
        const Card*& holder = holders[cockatricePicturePath(name).toLower()];
        return holder = holder ? holder : card;
    };
    for (const CardSet* set : sets) {
        for (const Card* card : catalogue.cardsOf(set->id)) {
            const std::string plain = fitForWindows(card->name);
            std::string name = plain;
            if (const Card* holder = holderOf(name, card); holder != card) {
                name = plain + " (" + (holder->set == card->set ? card->id : card->set) + ')';
                if (holderOf(name, card) != card)
                    name = plain + " (" + card->set + '/' + card->id + ')';
            }
            if (name != card->name)
                m_renamed.emplace(card->ref(), std::move(name));
        }
    }
}

const std::string& CockatriceNames::of(const Card& card) const {
    const auto renamed = m_renamed.find(card.ref());
    return renamed != m_renamed.end() ? renamed->second : card.name;
}

QString cockatricePicturePath(const std::string& name) {
    constexpr qsizetype mostBytes = 240;
    QString file = QString::fromStdString(name).remove(QStringLiteral(" // ")).replace(u'/', u' ');
    file.removeIf([](QChar character) { return character < u' ' || QStringView(u"*<>:\"\\?").contains(character); });
    while (file.toUtf8().size() > mostBytes)
        file.chop(1);
    return "pics/CUSTOM/" + file + ".png";
}

} // namespace orbat
