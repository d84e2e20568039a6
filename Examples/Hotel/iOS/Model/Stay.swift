import Foundation

struct Room: Codable, Hashable {
    let id: String
    let name: String
    let summary: String
    /// For a night, in euros.
    let price: Decimal
    let squareMeters: Double

    var size: String {
        Measurement(value: squareMeters, unit: UnitArea.squareMeters).formatted(.measurement(width: .abbreviated))
    }
}

struct Stay: Encodable {
    /// Lets the server know a request that is sent again, since its answer was lost.
    let id = UUID()
    let room: Room
    var name = ""
    var email = ""
    var guests = 1
    var arrival = Calendar.current.startOfDay(for: Date())
    var departure = Calendar.current.startOfDay(for: Date() + 86400)
    /// A PNG file.
    var signature: Data?

    var nights: Int { max(1, Int((departure.timeIntervalSince(arrival) / 86400).rounded())) }
    var total: Decimal { room.price * Decimal(nights) }
    var isComplete: Bool { name.contains { !$0.isWhitespace } && email.split(separator: "@").count == 2 }
}

struct RoomKey: Decodable {
    let roomNumber: String
    /// What the door reads.
    let code: String
}

extension Decimal {
    var euros: String { formatted(.currency(code: "EUR").precision(.fractionLength(0))) }
}
