#include "core/decks/listed_name.h"

#include "core/cards/fields/typed_text.h"
#include "core/text/folding.h"
#include "core/text/name_matching.h"

#include <algorithm>
#include <utility>

namespace orbat {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::size_t mostWays = 12;

bool isAllDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

/// Where the bracket opens that `text` ends with. Brackets may nest: "(Base Set (2nd printing))".
std::size_t openingOf(std::string_view text, char open, char close) {
    int depth = 0;
    for (std::size_t at = text.size(); at-- > 0 && text.ends_with(close);) {
        depth += text[at] == close ? 1 : text[at] == open ? -1 : 0;
        if (depth == 0)
            return at;
    }
    return nowhere;
}

/// "base:12", "base#12" and "Base Set #12" name a set and a card's number in it.
std::string_view withoutNumber(std::string_view set, const Catalogue& catalogue) {
    return withoutGaps(findNamedSet(catalogue, set) ? set : set.substr(0, set.find_last_of(":#")));
}

/// Takes one thing after another off a name.
class NamePeeler {
public:
    NamePeeler(std::string_view text, const Catalogue& catalogue) : m_catalogue(catalogue), m_way{text} {}

    std::vector<ListedName> ways() {
        std::vector<ListedName> all{m_way};
        while (all.size() < mostWays && !m_wasQuoted) {
            bool mark = takeCells() || takeMark();
            if (!mark && !takeWrapping() && !takeLeadingSet() && !takeLeadingCost()) {
                mark = takeComment();
                if (!mark && !takeBarSet() && !takeBrackets())
                    break;
            }
            m_way.name = withoutGaps(m_way.name);
            if (m_way.name.empty())
                break;
            all.back().endsInMark = mark;
            all.push_back(m_way);
        }
        return all;
    }

private:
    bool cutAt(std::size_t at) {
        if (at == nowhere || at == 0)
            return false;
        m_way.name = m_way.name.substr(0, at);
        return true;
    }

    /// The further cells of a row that has no header.
    bool takeCells() {
        const std::size_t tab = m_way.name.find('\t');
        if (tab == nowhere)
            return false;
        for (const std::string_view cell : splitAny(m_way.name.substr(tab), "\t")) {
            if (findNamedSet(m_catalogue, cell))
                m_way.set = cell;
            else
                m_way.tags.push_back(cell);
        }
        return cutAt(tab);
    }

    /// "*F*", "^Have,#37d67a^", "[set] (F)", or a row of dots.
    bool takeMark() {
        const std::string_view name = m_way.name;
        if (name.size() > 2 && (name.ends_with('*') || name.ends_with('^')))
            return cutAt(name.rfind(name.ends_with('*') ? " *" : " ^", name.size() - 3));
        if (name.ends_with("] (F)") || name.ends_with("] (FE)"))
            return cutAt(name.rfind('('));
        for (const std::string_view dot : {"•", "●", "○"}) {
            if (name.ends_with(dot))
                return cutAt(name.size() - dot.size());
        }
        return false;
    }

    /// "#tag" or "// remark". In "Hit // Run (base)" and "Tiger (Base #12)" the brackets come off first.
    bool takeComment() {
        const std::string_view name = m_way.name;
        const std::size_t hash = name.rfind(" #");
        const std::size_t slashes = name.find("://") == nowhere ? name.rfind("//") : nowhere;
        const bool isHash = hash != nowhere && (slashes == nowhere || hash > slashes);
        const std::size_t at = isHash ? hash : slashes;
        if (at == nowhere)
            return false;
        const std::string_view comment = name.substr(at);
        const bool remark = isHash && comment.starts_with(" # ");
        return (remark || comment.find_first_of(")]|") == nowhere) && cutAt(at);
    }

    /// "[set] Name", "[set:12] Name" or "[] Name".
    bool takeLeadingSet() {
        const std::size_t close = m_way.name.find(']');
        if (!m_way.name.starts_with('[') || close == nowhere || !m_way.name.substr(close + 1).starts_with(' '))
            return false;
        m_way.set = withoutNumber(m_way.name.substr(1, close - 1), m_catalogue);
        m_way.name.remove_prefix(close + 1);
        m_hasSet = m_setLeads = true;
        return true;
    }

    /// "(3) Name" or "(3K) Name", as the lists of computer card games give a card's cost.
    bool takeLeadingCost() {
        const std::size_t close = m_way.name.find(") ");
        if (!m_way.name.starts_with('(') || close == nowhere)
            return false;
        const std::string_view cost = m_way.name.substr(1, close - 1);
        if (!isAllDigits(cost.substr(0, cost.size() - (cost.ends_with('K') ? 1 : 0))))
            return false;
        m_way.name.remove_prefix(close + 1);
        return true;
    }

    /// "Name|set|1": the last part comes off first, so the set is what remains.
    bool takeBarSet() {
        const std::size_t bar = m_way.name.rfind('|');
        if (bar == nowhere || m_way.name.ends_with(')') || (m_hasSet && !m_hasBar))
            return false;
        const std::string_view part = withoutGaps(m_way.name.substr(bar + 1));
        if (part.find(' ') != nowhere && !findNamedSet(m_catalogue, part))
            return false;
        if (findNamedSet(m_catalogue, part) || (!isAllDigits(part) && !part.starts_with('[')))
            m_way.set = part;
        m_hasSet = m_hasBar = true;
        return cutAt(bar);
    }

    /// "(set)" or "[set]", with or without a card's number behind it; "[Tag,Tag]"; "<variant>".
    bool takeBrackets() {
        std::string_view name = m_way.name;
        if (const std::size_t space = name.rfind(' '); space != nowhere && !name.ends_with(')') &&
                                                       !name.ends_with(']') &&
                                                       name.find_first_of("0123456789", space) != nowhere)
            name = withoutGaps(name.substr(0, space));
        const std::size_t round = openingOf(name, '(', ')');
        const std::size_t at = std::min(round, openingOf(name, '[', ']'));
        if (at == nowhere || at == 0 || name[at - 1] == ']')
            return m_hasSet && cutAt(openingOf(m_way.name, '<', '>'));

        const std::string_view inside = name.substr(at + 1, name.size() - at - 2);
        const std::string_view set = withoutNumber(inside, m_catalogue);
        const bool known = findNamedSet(m_catalogue, parseSourceHint(set).set) || findNamedSet(m_catalogue, set);
        if (!known && isAllDigits(set)) // "(2)" numbers a picture, but "(1943)" is a part of the name.
            return m_setLeads && set.size() == 1 && cutAt(at);
        if (round == nowhere && (namesCategory(inside, known) || name.substr(0, at).find(") ") != nowhere)) {
            for (const std::string_view tag : splitAny(inside, ","))
                m_way.tags.push_back(tag);
            if (!known)
                return cutAt(at);
        }
        if (m_hasSet && !m_wasSquare)
            return false;
        if (known || !findNamedSet(m_catalogue, m_way.set))
            m_way.set = set;
        m_hasSet = true;
        m_wasSquare = round == nowhere;
        return cutAt(at);
    }

    /// Codes are all in one case, and categories are words.
    static bool namesCategory(std::string_view text, bool isSet) {
        const auto has = [text](char first, char last) {
            return std::ranges::any_of(text, [=](char character) { return character >= first && character <= last; });
        };
        return (!isSet && has('a', 'z') && has('A', 'Z')) || fold(text).ends_with("board");
    }

    /// Quotes, and the links of forums and Markdown.
    bool takeWrapping() {
        std::string_view& name = m_way.name;
        if (const std::size_t link = name.rfind("](");
            name.starts_with('[') && name.ends_with(')') && link != nowhere) {
            name = name.substr(1, link - 1);
            return true;
        }
        using Pair = std::pair<std::string_view, std::string_view>;
        for (const auto& [open, close] : {Pair("\"", "\""), Pair("[[", "]]"), Pair("[card]", "[/card]")}) {
            if (name.size() > open.size() + close.size() && name.starts_with(open) && name.ends_with(close)) {
                name = name.substr(open.size(), name.size() - open.size() - close.size());
                return m_wasQuoted = true;
            }
        }
        return false;
    }

    const Catalogue& m_catalogue;
    ListedName m_way;
    bool m_hasSet = false;
    bool m_setLeads = false;
    bool m_hasBar = false;
    bool m_wasSquare = false; // The set came from square brackets, so round ones may still hold the true set.
    bool m_wasQuoted = false;
};

} // namespace

std::vector<ListedName> waysToRead(std::string_view text, const Catalogue& catalogue) {
    return NamePeeler(text, catalogue).ways();
}

const ListedName* knownWay(std::span<const ListedName> ways, const Catalogue& catalogue) {
    const auto known = std::ranges::find_if(ways, [&](const ListedName& way) {
        return way.endsInMark ? !catalogue.named(way.name).empty() : !catalogue.namedAlike(way.name).empty();
    });
    return known != ways.end() ? &*known : nullptr;
}

const CardSet* findNamedSet(const Catalogue& catalogue, std::string_view idOrName) {
    const std::string folded = fold(idOrName);
    const std::string letters = withoutPunctuation(folded);
    const auto alike = [&](std::string_view text) {
        return !letters.empty() && withoutPunctuation(fold(text)) == letters;
    };
    const CardSet* found = nullptr;
    for (const CardSet& set : catalogue.sets()) {
        if (set.id == idOrName || set.id == folded)
            return &set;
        const std::string_view name = set.name;
        if (!found && (alike(set.id) || alike(name) || alike(name.substr(0, name.find(" (")))))
            found = &set;
    }
    return found;
}

CardRef parseSourceHint(std::string_view hint) {
    const std::size_t slash = hint.find('/');
    return {std::string(trimmed(hint.substr(0, slash))),
            std::string(slash == nowhere ? std::string_view() : trimmed(hint.substr(slash + 1)))};
}

std::string_view withoutGaps(std::string_view text) {
    static constexpr auto gaps =
        spellings(" ", "\t", "\u00A0", "\u202F", "\u2009", "\u2007", "\u3000", "\u200B", "\uFEFF");
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view gap : gaps) {
            text.remove_prefix(text.starts_with(gap) ? gap.size() : 0);
            text.remove_suffix(text.ends_with(gap) ? gap.size() : 0);
        }
    }
    return text;
}

} // namespace orbat
