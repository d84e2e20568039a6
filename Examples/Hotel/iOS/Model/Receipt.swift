import CoreImage.CIFilterBuiltins
import UIKit

extension RoomKey {
    var image: UIImage? {
        let filter = CIFilter.qrCodeGenerator()
        filter.message = Data(code.utf8)
        return filter.outputImage.map { UIImage(ciImage: $0.transformed(by: CGAffineTransform(scaleX: 10, y: 10))) }
    }
}

/// A page of A5.
struct Receipt {
    let stay: Stay
    let key: RoomKey

    var pdf: Data {
        let format = UIGraphicsPDFRendererFormat()
        format.documentInfo = [kCGPDFContextTitle as String: String(localized: "Receipt")]
        return UIGraphicsPDFRenderer(bounds: CGRect(x: 0, y: 0, width: 420, height: 595), format: format).pdfData {
            context in
            context.beginPage()
            "Hotel Meridian".draw(
                at: CGPoint(x: 40, y: 40), withAttributes: [.font: UIFont.systemFont(ofSize: 26, weight: .bold)])
            for (index, (title, value)) in rows.enumerated() {
                let line = CGRect(x: 40, y: 100 + 32 * index, width: 340, height: 30)
                let (left, right) = line.divided(atDistance: 100, from: .minXEdge)
                title.draw(
                    in: left,
                    withAttributes: [.font: UIFont.systemFont(ofSize: 12), .foregroundColor: UIColor.darkGray])
                value.draw(in: right, withAttributes: [.font: UIFont.systemFont(ofSize: 12, weight: .medium)])
            }
            key.image?.draw(in: CGRect(x: 36, y: 380, width: 150, height: 150))
            if let signature = stay.signature.flatMap({ UIImage(data: $0) }) {
                signature.draw(
                    in: CGRect(x: 210, y: 430, width: 170, height: 170 * signature.size.height / signature.size.width))
            }
        }
    }

    private var rows: [(String, String)] {
        [
            (String(localized: "Name"), stay.name), (String(localized: "Room"), "\(key.roomNumber), \(stay.room.name)"),
            (String(localized: "Arrival"), stay.arrival.formatted(date: .long, time: .omitted)),
            (String(localized: "Departure"), stay.departure.formatted(date: .long, time: .omitted)),
            (String(localized: "Guests"), stay.guests.formatted()), (String(localized: "Total"), stay.total.euros),
        ]
    }
}
