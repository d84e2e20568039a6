import UIKit

enum Trouble: Error {
    case unreachable, slow, confused

    var message: String {
        switch self {
        case .unreachable: String(localized: "The front desk cannot be reached.")
        case .slow: String(localized: "The front desk is taking too long.")
        case .confused: String(localized: "The front desk’s answer made no sense.")
        }
    }
}

@MainActor
protocol FrontDesk {
    func rooms(matching words: String, then: @escaping (Result<[Room], Trouble>) -> Void)
    func photo(of room: Room, then: @escaping (UIImage?) -> Void)
    func checkIn(_ stay: Stay, then: @escaping (Result<RoomKey, Trouble>) -> Void)
}

/// Talks to Server/serve.
@MainActor
final class HTTPFrontDesk: FrontDesk {
    private let photos = NSCache<NSString, UIImage>()
    private let session: URLSession = {
        let configuration = URLSessionConfiguration.ephemeral
        configuration.timeoutIntervalForRequest = 5
        return URLSession(configuration: configuration)
    }()

    func rooms(matching words: String, then: @escaping (Result<[Room], Trouble>) -> Void) {
        let address = Settings.server.appending(path: "rooms").appending(queryItems: [
            URLQueryItem(name: "q", value: words)
        ])
        Task { then(await answer(to: URLRequest(url: address))) }
    }

    func photo(of room: Room, then: @escaping (UIImage?) -> Void) {
        if let known = photos.object(forKey: NSString(string: room.id)) { return then(known) }
        Task {
            let photo = try? await UIImage(
                data: session.data(from: Settings.server.appending(components: "photos", room.id)).0)
            if let photo { photos.setObject(photo, forKey: NSString(string: room.id)) }
            then(photo)
        }
    }

    func checkIn(_ stay: Stay, then: @escaping (Result<RoomKey, Trouble>) -> Void) {
        let encoder = JSONEncoder()
        encoder.dateEncodingStrategy = .iso8601
        var request = URLRequest(url: Settings.server.appending(path: "stays"))
        request.httpMethod = "POST"
        request.httpBody = try? encoder.encode(stay)
        Task { [request] in then(await answer(to: request)) }
    }

    private func answer<Answer: Decodable>(to request: URLRequest) async -> Result<Answer, Trouble> {
        do {
            let (data, response) = try await session.data(for: request)
            guard (response as? HTTPURLResponse)?.statusCode == 200 else { return .failure(.confused) }
            return .success(try JSONDecoder().decode(Answer.self, from: data))
        } catch let error as URLError {
            return .failure(error.code == .timedOut ? .slow : .unreachable)
        } catch {
            return .failure(.confused)
        }
    }
}
