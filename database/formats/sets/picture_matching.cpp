#include "database/formats/sets/picture_matching.h"

#include "core/cards/fields/cells.h"
#include "core/cards/fields/typed_text.h"
#include "core/text/folding.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <unordered_map>

namespace orbat {
namespace {

using NameWords = std::vector<std::string>;

/// "Type095_HaGō" gives type, 95, ha, go. "Jaeger" is spelt like "Jäger".
NameWords wordsOfName(const std::string& name) {
    static const QRegularExpression seams(QStringLiteral(R"((?<=\p{Ll})(?=\p{Lu})|(?<=\d)(?=\D)|(?<=\D)(?=\d))"));
    static const QRegularExpression spelling(QStringLiteral(R"((?<=[aou])e|(?<!\d)0+(?=\d))"));
    const std::string spaced = slug(QString::fromStdString(name).replace(seams, QStringLiteral(" ")).toStdString());
    const std::string plain = QString::fromStdString(spaced).remove(spelling).toStdString();
    const std::vector<std::string_view> words = splitAny(plain, "-");
    return {words.begin(), words.end()};
}

std::string runOf(const NameWords& words, std::size_t begin, std::size_t end) {
    std::string run;
    for (std::size_t index = begin; index < end; ++index)
        run += words[index];
    return run;
}

bool saysNothing(const std::string& word) {
    static constexpr auto idle = spellings("art", "artwork", "card", "copy", "crop", "cropped", "edit", "edited",
                                           "final", "full", "hires", "illustration", "image", "img", "large", "new",
                                           "no", "pic", "picture", "print", "scan", "small", "v", "web");
    return isDigit(word.front()) || std::ranges::count(idle, word) > 0;
}

/// From the best to the worst.
enum class Closeness : std::uint8_t { Whole, WithIdleWords, ByNumber, WithOtherWords, PartOfName };

class PictureMatcher {
public:
    explicit PictureMatcher(std::span<const Card> cards) {
        constexpr std::size_t leastLetters = 4;
        for (std::size_t index = 0; index < cards.size(); ++index) {
            const NameWords name = wordsOfName(cards[index].name);
            add(m_byName, runOf(name, 0, name.size()), index);
            for (std::size_t begin = 0; begin < name.size() && name.size() <= mostWords; ++begin) {
                for (std::size_t end = begin + 1; end <= name.size(); ++end) {
                    if (const std::string part = runOf(name, begin, end); part.size() >= leastLetters)
                        add(m_byPartOfName, part, index);
                }
            }
            const CustomField* number = findCustomField(cards[index], "number");
            for (const NameWords& code :
                 {wordsOfName(cards[index].id),
                  number ? wordsOfName(number->value.substr(0, number->value.find('/'))) : NameWords()}) {
                if (code.empty() || code == name)
                    continue;
                if (!std::ranges::all_of(code, saysNothing))
                    add(m_byCode, runOf(code, 0, code.size()), index);
                if (isDigit(code.back().front()) && code.size() <= 2)
                    add(m_byNumber, code.back(), index);
            }
        }
    }

    void offer(const QString& file) {
        NameWords words = wordsOfName(QFileInfo(file).completeBaseName().toStdString());
        words.resize(std::min(words.size(), mostWords));
        const auto [card, closeness] = ownerOf(words);
        if (card == several)
            return;
        const auto [known, isNew] = m_closest.try_emplace(card, closeness);
        if (isNew || closeness < known->second)
            matches[card] = {{}, (known->second = closeness) >= Closeness::WithOtherWords};
        if (closeness == known->second)
            matches[card].files << file;
    }

    std::map<std::size_t, PictureMatch> matches;

private:
    using Index = std::unordered_map<std::string, std::size_t>;
    static constexpr std::size_t several = std::numeric_limits<std::size_t>::max(); // Or none.
    static constexpr std::size_t mostWords = 16;

    static void add(Index& index, const std::string& key, std::size_t card) {
        if (const auto [known, isNew] = index.emplace(key, card); known->second != card)
            known->second = several;
    }

    static std::size_t lookUp(const Index& index, const std::string& key) {
        const auto found = index.find(key);
        return found == index.end() ? several : found->second;
    }

    [[nodiscard]] std::pair<std::size_t, Closeness> ownerOf(const NameWords& words) const {
        for (const Index* index : {&m_byCode, &m_byName}) {
            if (const std::size_t card = lookUp(*index, runOf(words, 0, words.size())); card != several)
                return {card, Closeness::Whole};
        }
        for (const Index* index : {&m_byName, &m_byCode}) {
            for (std::size_t length = words.size(); length > 0; --length) {
                for (std::size_t begin = 0; begin + length <= words.size(); ++begin) {
                    if (const std::size_t card = lookUp(*index, runOf(words, begin, begin + length)); card != several)
                        return {card, closenessOfRest(words, begin, begin + length, card)};
                }
            }
        }
        NameWords telling;
        std::ranges::copy_if(words, std::back_inserter(telling),
                             [](const std::string& word) { return !saysNothing(word); });
        const auto number = std::ranges::find_if(words, [](const std::string& word) { return isDigit(word.front()); });
        if (telling.empty() && number != words.end())
            return {lookUp(m_byNumber, *number), Closeness::ByNumber};
        const std::size_t whole = lookUp(m_byPartOfName, runOf(words, 0, words.size()));
        return {whole != several ? whole : lookUp(m_byPartOfName, runOf(telling, 0, telling.size())),
                Closeness::PartOfName};
    }

    [[nodiscard]] Closeness closenessOfRest(const NameWords& words, std::size_t begin, std::size_t end,
                                            std::size_t card) const {
        const auto isIdle = [&](std::size_t from, std::size_t to) {
            return lookUp(m_byCode, runOf(words, from, to)) == card ||
                   std::ranges::all_of(std::span(words).subspan(from, to - from), saysNothing);
        };
        return isIdle(0, begin) && isIdle(end, words.size()) ? Closeness::WithIdleWords : Closeness::WithOtherWords;
    }

    Index m_byName;
    Index m_byPartOfName;
    Index m_byCode; // An id or a number with letters, such as "RS-12".
    Index m_byNumber;
    std::map<std::size_t, Closeness> m_closest;
};

} // namespace

std::map<std::size_t, PictureMatch> matchPictures(std::span<const Card> cards, const QStringList& files) {
    if (files.isEmpty())
        return {};
    PictureMatcher matcher(cards);
    for (const QString& file : files)
        matcher.offer(file);
    return std::move(matcher.matches);
}

} // namespace orbat
