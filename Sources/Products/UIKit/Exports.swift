@_exported import AttributedText
@_exported import Fingertip
@_exported import Foundation
@_exported import TextEntry
