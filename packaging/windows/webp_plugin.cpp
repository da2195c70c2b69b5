// WebP for Qt on Windows, where Qt's own plug-in is not built. Of an animation it reads the first frame.

#include <QColorSpace>
#include <QImage>
#include <QImageIOPlugin>
#include <QScopeGuard>
#include <QVariant>

#include <webp/demux.h>
#include <webp/encode.h>
#include <webp/mux.h>

#include <cstring>
#include <memory>
#include <utility>

namespace {

const std::uint8_t* bytesOf(const QByteArray& array) {
    return reinterpret_cast<const std::uint8_t*>(array.constData());
}

QColorSpace profileOf(const WebPDemuxer* file) {
    WebPChunkIterator chunk;
    if (!WebPDemuxGetChunk(file, "ICCP", 1, &chunk))
        return {};
    return QColorSpace::fromIccProfile(
        QByteArray(reinterpret_cast<const char*>(chunk.chunk.bytes), static_cast<qsizetype>(chunk.chunk.size)));
}

class WebpHandler : public QImageIOHandler {
public:
    static bool beginsAsWebp(QIODevice* device) {
        const QByteArray start = device != nullptr ? device->peek(12) : QByteArray();
        return start.startsWith("RIFF") && start.endsWith("WEBP");
    }

    [[nodiscard]] bool canRead() const override {
        if (!beginsAsWebp(device()))
            return false;
        setFormat("webp");
        return true;
    }

    [[nodiscard]] bool supportsOption(ImageOption option) const override { return option == Size; }
    [[nodiscard]] QVariant option(ImageOption option) const override {
        const WebPBitstreamFeatures found = features();
        return option == Size ? QSize(found.width, found.height) : QVariant();
    }

    bool read(QImage* image) override {
        const WebPBitstreamFeatures found = features();
        const QImage::Format format =
            found.has_alpha || found.has_animation ? QImage::Format_ARGB32 : QImage::Format_RGB32;
        if (!allocateImage({found.width, found.height}, format, image))
            return false;
        const QByteArray file = device()->readAll();
        const WebPData data{bytesOf(file), static_cast<std::size_t>(file.size())};
        WebPAnimDecoderOptions options;
        if (!WebPAnimDecoderOptionsInit(&options))
            return false;
        options.color_mode = MODE_BGRA;
        const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(
            WebPAnimDecoderNew(&data, &options), WebPAnimDecoderDelete);
        WebPAnimInfo canvas;
        std::uint8_t* pixels = nullptr;
        int time = 0;
        if (!decoder || !WebPAnimDecoderGetInfo(decoder.get(), &canvas) ||
            image->size() != QSize(static_cast<int>(canvas.canvas_width), static_cast<int>(canvas.canvas_height)) ||
            !WebPAnimDecoderGetNext(decoder.get(), &pixels, &time))
            return false;
        std::memcpy(image->bits(), pixels, static_cast<std::size_t>(image->sizeInBytes()));
        image->setColorSpace(profileOf(WebPAnimDecoderGetDemuxer(decoder.get())));
        return true;
    }

    bool write(const QImage& image) override {
        constexpr float quality = 95;
        const QImage pixels = image.convertToFormat(QImage::Format_RGBA8888);
        std::uint8_t* file = nullptr;
        const auto release = qScopeGuard([&file] { WebPFree(file); });
        const std::size_t size = WebPEncodeRGBA(pixels.constBits(), pixels.width(), pixels.height(),
                                                static_cast<int>(pixels.bytesPerLine()), quality, &file);
        const WebPData picture{file, size};
        const QByteArray icc = image.colorSpace().iccProfile();
        const WebPData profile{bytesOf(icc), static_cast<std::size_t>(icc.size())};
        const std::unique_ptr<WebPMux, decltype(&WebPMuxDelete)> parts(WebPMuxCreate(&picture, 0), WebPMuxDelete);
        WebPData whole{};
        const auto releaseWhole = qScopeGuard([&whole] { WebPDataClear(&whole); });
        return parts && (icc.isEmpty() || WebPMuxSetChunk(parts.get(), "ICCP", &profile, 0) == WEBP_MUX_OK) &&
               WebPMuxAssemble(parts.get(), &whole) == WEBP_MUX_OK &&
               std::cmp_equal(
                   device()->write(reinterpret_cast<const char*>(whole.bytes), static_cast<qint64>(whole.size)),
                   whole.size);
    }

private:
    /// All zero if the file does not begin as it should.
    [[nodiscard]] WebPBitstreamFeatures features() const {
        const QByteArray start = device()->peek(device()->size());
        WebPBitstreamFeatures found{};
        return WebPGetFeatures(bytesOf(start), static_cast<std::size_t>(start.size()), &found) == VP8_STATUS_OK
                   ? found
                   : WebPBitstreamFeatures{};
    }
};

} // namespace

class WebpPlugin : public QImageIOPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QImageIOHandlerFactoryInterface_iid FILE "webp_plugin.json")

public:
    Capabilities capabilities(QIODevice* device, const QByteArray& format) const override {
        if (format == "webp")
            return CanRead | CanWrite;
        return format.isEmpty() && WebpHandler::beginsAsWebp(device) ? CanRead : Capabilities();
    }

    QImageIOHandler* create(QIODevice* device, const QByteArray& format) const override {
        auto* handler = new WebpHandler;
        handler->setDevice(device);
        handler->setFormat(format);
        return handler;
    }
};

#include "webp_plugin.moc"
