#include "app/desktop/faces/card_images.h"

#include "app/common/text.h"
#include "app/render/card_painter.h"
#include "app/render/symbols.h"

#include <QCache>
#include <QGuiApplication>
#include <QPainter>
#include <QScreen>
#include <QThreadPool>
#include <QTimer>

#include <cmath>
#include <deque>

namespace orbat {

/// A face to render, or the back of its set.
struct FaceRequest {
    Card card;
    QSize pixels;
    bool back = false;
    int look = 0; // Counts the changes to sets, whose names and themes are on the faces.

    [[nodiscard]] QString key() const {
        return qs(card.set + (back ? "\t" : '\n' + (card.id.empty() ? card.name : card.id)));
    }
};

namespace {

constexpr int renderThreads = 2;
constexpr std::size_t mostWaiting = 400;
constexpr std::size_t mostPicturesOfACard = 6;
constexpr QSize largestFace{1600, 2235};

/// Enough for two screens full of cards, so that all that are in view fit in the cache.
qsizetype usualMemoryBound() {
    qsizetype bytes = 32 << 20;
    for (const QScreen* screen : QGuiApplication::screens()) {
        const QSize pixels = screen->size() * screen->devicePixelRatio();
        bytes = std::max(bytes, qsizetype{8} * pixels.width() * pixels.height());
    }
    return bytes;
}

QSize devicePixels(const QPainter& painter, const QRectF& area) {
    const QTransform& transform = painter.deviceTransform();
    const QSize pixels = (area.size() * std::hypot(transform.m11(), transform.m12())).toSize().expandedTo({1, 1});
    return pixels.boundedTo(pixels.scaled(largestFace, Qt::KeepAspectRatio));
}

void paintStandIn(QPainter& painter, const QRectF& area, const Card& card, bool back) {
    const double radius = area.width() * cardCornerRatio;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(frameColor(back ? Kind::Draft : card.kind));
    painter.drawRoundedRect(area, radius, radius);
    if (back)
        return;
    const QRectF panel = area.adjusted(radius, area.height() * 0.13, -radius, -area.height() * 0.06);
    painter.fillRect(panel, QColor(255, 250, 235, 225));
    painter.setPen(Qt::black);
    painter.drawText(panel, Qt::AlignCenter | Qt::TextWordWrap, qs(card.name));
}

} // namespace

/// Lives on the UI thread. Only a worker's painter, and the request that it was given, are touched by another.
class CardImages::Store {
public:
    Store(CardImages& owner, PictureSource pictures) : m_owner(owner) {
        for (Worker& worker : m_workers)
            worker.painter = std::make_unique<CardPainter>(CataloguePtr(), pictures);
        m_pool.setMaxThreadCount(renderThreads);
        m_pool.setExpiryTimeout(-1); // A thread's fonts are costly to load again.
        m_pool.setThreadPriority(QThread::LowPriority);
        m_dispatch.setSingleShot(true);
        m_dispatch.callOnTimeout(&owner, [this] { dispatch(); });
        m_announce.setSingleShot(true);
        m_announce.setInterval(25);
        m_announce.callOnTimeout(&owner, &CardImages::ready);
    }

    void setCatalogue(CataloguePtr next) {
        if (!catalogue || !next || catalogue->sets() != next->sets() || catalogue->versions() != next->versions())
            renderAnew();
        catalogue = std::move(next);
    }

    void renderAnew() {
        ++m_look;
        m_announce.start();
    }

    void paint(QPainter& painter, const QRectF& area, const Card& card, bool back) {
        FaceRequest wanted{card, devicePixels(painter, area), back, m_look};
        const Picture* picture = closest(wanted);
        painter.save();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        if (picture)
            painter.drawPixmap(alignedToPixels(painter, area, wanted.pixels), picture->pixmap, picture->pixmap.rect());
        else
            paintStandIn(painter, area, card, back);
        painter.restore();
        if (!picture || !same(picture->request, wanted))
            request(std::move(wanted));
    }

    [[nodiscard]] bool idle() const {
        return m_waiting.empty() && !m_announce.isActive() &&
               std::none_of(m_workers.begin(), m_workers.end(),
                            [](const Worker& worker) { return worker.task.has_value(); });
    }

    struct Picture {
        FaceRequest request;
        QPixmap pixmap;
    };
    CataloguePtr catalogue;
    /// For each card, the pictures of it at different sizes or from before an edit, the last used first.
    QCache<QString, std::vector<Picture>> cache{usualMemoryBound()};

private:
    struct Worker {
        std::unique_ptr<CardPainter> painter;
        std::optional<FaceRequest> task;
    };

    static bool same(const FaceRequest& one, const FaceRequest& other) {
        return one.pixels == other.pixels && one.look == other.look && one.back == other.back && one.card == other.card;
    }

    /// A face that lies between pixels would be blurred.
    static QRectF alignedToPixels(const QPainter& painter, const QRectF& area, QSize pixels) {
        const QTransform& transform = painter.deviceTransform();
        const QRectF onDevice = transform.mapRect(area);
        if (transform.type() > QTransform::TxScale || transform.m11() < 0 || onDevice.width() > pixels.width() + 1)
            return area;
        return transform.inverted().mapRect(QRectF(onDevice.topLeft().toPoint(), pixels));
    }

    const Picture* closest(const FaceRequest& wanted) {
        std::vector<Picture>* pictures = cache.object(wanted.key());
        if (!pictures)
            return nullptr;
        const auto likeness = [&](const Picture& picture) {
            return std::tuple(same(picture.request, wanted), picture.request.pixels == wanted.pixels,
                              picture.request.card == wanted.card);
        };
        const auto best =
            std::max_element(pictures->begin(), pictures->end(),
                             [&](const Picture& one, const Picture& other) { return likeness(one) < likeness(other); });
        std::rotate(pictures->begin(), best, best + 1);
        return &pictures->front();
    }

    void keep(const FaceRequest& request, const QPixmap& pixmap) {
        const std::unique_ptr<std::vector<Picture>> earlier(cache.take(request.key()));
        const auto bytesOf = [](const QPixmap& kept) { return qsizetype{4} * kept.width() * kept.height(); };
        auto pictures = std::make_unique<std::vector<Picture>>(1, Picture{request, pixmap});
        qsizetype bytes = bytesOf(pixmap);
        for (std::size_t i = 0; earlier && i < earlier->size() && pictures->size() < mostPicturesOfACard; ++i) {
            Picture& picture = (*earlier)[i];
            if (picture.request.look == request.look && bytes + bytesOf(picture.pixmap) <= cache.maxCost() * 3 / 4) {
                bytes += bytesOf(picture.pixmap);
                pictures->push_back(std::move(picture));
            }
        }
        cache.insert(request.key(), pictures.release(), std::min(bytes, cache.maxCost()));
    }

    /// Queues a face. Those of the latest repaint go first, since older ones may have scrolled out of view.
    /// Each card is in the queue once. A widget that wanted it at another size asks again on `ready`.
    void request(FaceRequest wanted) {
        for (const Worker& worker : m_workers) {
            if (worker.task && same(*worker.task, wanted))
                return;
        }
        const QString key = wanted.key();
        const auto waiting =
            std::find_if(m_waiting.begin(), m_waiting.end(), [&](const auto& other) { return other.first == key; });
        if (waiting != m_waiting.end()) {
            m_fresh -= waiting - m_waiting.begin() < m_fresh ? 1 : 0;
            m_waiting.erase(waiting);
        }
        m_waiting.emplace(m_waiting.begin() + m_fresh++, key, std::move(wanted));
        if (m_waiting.size() > mostWaiting) {
            m_waiting.pop_back();
            m_fresh = std::min(m_fresh, std::ssize(m_waiting));
        }
        m_dispatch.start();
    }

    void dispatch() {
        m_fresh = 0;
        for (Worker& worker : m_workers) {
            if (worker.task || m_waiting.empty())
                continue;
            worker.task = std::move(m_waiting.front().second);
            m_waiting.pop_front();
            worker.painter->setCatalogue(catalogue);
            m_pool.start([this, &worker] {
                const FaceRequest& task = *worker.task;
                const QImage image = task.back ? worker.painter->backImage(task.card.set, task.pixels)
                                               : worker.painter->faceImage(task.card, task.pixels);
                QMetaObject::invokeMethod(&m_owner, [this, &worker, image] { finish(worker, image); });
            });
        }
    }

    void finish(Worker& worker, const QImage& image) {
        keep(*worker.task, QPixmap::fromImage(image));
        worker.task.reset();
        if (!m_announce.isActive())
            m_announce.start();
        dispatch();
    }

    CardImages& m_owner;
    std::array<Worker, renderThreads> m_workers;
    std::deque<std::pair<QString, FaceRequest>> m_waiting;
    std::ptrdiff_t m_fresh = 0; // How many faces at the front of the queue belong to the latest repaint.
    int m_look = 0;
    QTimer m_dispatch;
    QTimer m_announce;
    QThreadPool m_pool; // Last, so that it waits for its tasks while all that they use is alive.
};

CardImages::CardImages(PictureSource pictures, QObject* parent)
    : QObject(parent), m_store(std::make_unique<Store>(*this, std::move(pictures))) {}

CardImages::~CardImages() = default;

void CardImages::setCatalogue(CataloguePtr catalogue) {
    m_store->setCatalogue(std::move(catalogue));
}

void CardImages::renderAnew() {
    m_store->renderAnew();
}

CataloguePtr CardImages::catalogue() const {
    return m_store->catalogue;
}

void CardImages::paint(QPainter& painter, const QRectF& area, const Card& card) {
    m_store->paint(painter, area, card, false);
}

void CardImages::paintBack(QPainter& painter, const QRectF& area, const std::string& set) {
    m_store->paint(painter, area, Card{.set = set}, true);
}

bool CardImages::idle() const {
    return m_store->idle();
}

void CardImages::setMemoryBound(qsizetype bytes) {
    m_store->cache.setMaxCost(bytes);
}

qsizetype CardImages::memoryUsed() const {
    return m_store->cache.totalCost();
}

QRectF fitCard(const QRectF& area) {
    QRectF card({}, standardCardSize.scaled(area.size(), Qt::KeepAspectRatio));
    card.moveCenter(area.center());
    return card;
}

} // namespace orbat
