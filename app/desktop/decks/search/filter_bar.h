#pragma once

#include "core/cards/catalogue.h"
#include "core/search/query.h"

#include <QWidget>

#include <vector>

class QMenu;
class QPushButton;

namespace orbat {

class SearchBox;

/// Buttons that write terms into a search box, and light up for the terms that it holds. They keep no state.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(SearchBox& box, QWidget* parent = nullptr);

    void setCatalogue(CataloguePtr catalogue) { m_catalogue = std::move(catalogue); }

private:
    struct Filter {
        QPushButton* button;
        std::vector<SearchField> fields;
    };

    QPushButton* addFilter(const QString& text, const std::vector<SearchField>& fields);
    void addMenu(const QString& text, SearchField field);
    void fillMenu(QMenu& menu, SearchField field);
    void toggle(SearchField field, std::string_view value);
    void showQuery();

    SearchBox& m_box;
    CataloguePtr m_catalogue = std::make_shared<const Catalogue>();
    std::vector<Filter> m_filters;
};

} // namespace orbat
