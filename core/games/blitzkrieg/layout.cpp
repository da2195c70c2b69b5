#include "core/games/blitzkrieg/layout.h"

#include <algorithm>
#include <cassert>

namespace orbat::blitzkrieg {

Layout::Layout(const Board& board) : kinds(board.research) {
    for (const std::vector<Token>& bag : board.bags)
        kinds.insert(kinds.end(), bag.begin(), bag.end());
    std::sort(kinds.begin(), kinds.end());
    kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
    assert(kinds.size() <= most::kinds && board.theatres.size() <= most::theatres);

    for (std::size_t theatre = 0; theatre < board.theatres.size(); ++theatre) {
        const std::vector<Campaign>& rows = board.theatres[theatre].campaigns;
        for (std::size_t campaign = 0; campaign < rows.size(); ++campaign) {
            for (const Space& space : rows[campaign].spaces) {
                assert(sites.size() < most::spaces);
                const SpaceSet site = bitAt(sites.size());
                theatres[theatre] |= site;
                campaigns[theatre][campaign] |= site;
                for (std::size_t arm = 0; arm < ground.size(); ++arm)
                    ground[arm] |= fits(static_cast<Arm>(arm), space.ground) ? site : 0;
                sites.push_back({space, static_cast<std::uint8_t>(theatre), static_cast<std::uint8_t>(campaign)});
            }
        }
    }
}

Kind Layout::kindOf(const Token& token) const {
    return static_cast<Kind>(std::lower_bound(kinds.begin(), kinds.end(), token) - kinds.begin());
}

} // namespace orbat::blitzkrieg
