import CFingertipGStreamer
import FingertipPosix
import Foundation

/// GStreamer's functions. None may be used before `start()` has succeeded.
enum Gst {
    typealias Object = OpaquePointer
    typealias Text = UnsafePointer<CChar>
    typealias Message = UnsafeMutablePointer<gst_message>
    typealias Buffer = UnsafeMutablePointer<gst_buffer>
    typealias ErrorSlot = UnsafeMutablePointer<UnsafeMutablePointer<gst_error>?>
    typealias Context = UnsafeMutableRawPointer?
    typealias Release = @convention(c) (Context) -> Void

    /// That of `appsink`, which brings the core and GLib with it.
    private static let library = Result { () throws(SharedLibrary.Missing) in
        let library = try SharedLibrary(
            "libgstapp-1.0.so.0", having: "gst_buffer_new_memdup", neededFor: "playing sound or video",
            from: "gstreamer1.0-plugins-good")
        library["gst_init", (@convention(c) (Context, Context) -> Void).self](nil, nil)
        return library
    }

    static func start() throws(MediaError) {
        if case .failure(let missing) = library { throw MediaError(.missingCodec, "\(missing)") }
    }

    static let parseLaunch: @convention(c) (Text, ErrorSlot) -> Object? = bind("gst_parse_launch")
    static let findFactory: @convention(c) (Text) -> Object? = bind("gst_element_factory_find")
    static let setRank: @convention(c) (Object, UInt32) -> Void = bind("gst_plugin_feature_set_rank")
    static let setProperty: @convention(c) (Object, Text, Text) -> Void = bind("gst_util_set_object_arg")
    static let takeOwnership: @convention(c) (Object) -> Object = bind("gst_object_ref_sink")
    static let releaseObject: @convention(c) (Object) -> Void = bind("gst_object_unref")
    static let releaseMiniObject: @convention(c) (UnsafeRawPointer) -> Void = bind("gst_mini_object_unref")
    static let free: @convention(c) (Context) -> Void = bind("g_free")
    static let freeError: @convention(c) (UnsafeMutablePointer<gst_error>) -> Void = bind("g_error_free")
    static let connect:
        @convention(c) (Object, Text, @convention(c) (Object, Context) -> Int32, Context, Release?, Int32) -> UInt =
            bind("g_signal_connect_data")

    static let setState: @convention(c) (Object, Int32) -> Int32 = bind("gst_element_set_state")
    static let awaitState: @convention(c) (Object, Context, Context, Int64) -> Int32 = bind("gst_element_get_state")
    static let seek: @convention(c) (Object, Double, Int32, Int32, Int32, Int64, Int32, Int64) -> Int32 = bind(
        "gst_element_seek")
    static let position: @convention(c) (Object, Int32, UnsafeMutablePointer<Int64>) -> Int32 = bind(
        "gst_element_query_position")
    static let duration: @convention(c) (Object, Int32, UnsafeMutablePointer<Int64>) -> Int32 = bind(
        "gst_element_query_duration")
    static let child: @convention(c) (Object, Text) -> Object? = bind("gst_bin_get_by_name")
    static let pad: @convention(c) (Object, Text) -> Object? = bind("gst_element_get_static_pad")
    static let padCaps: @convention(c) (Object) -> Object? = bind("gst_pad_get_current_caps")

    static let bus: @convention(c) (Object) -> Object = bind("gst_element_get_bus")
    static let setBusHandler:
        @convention(c) (Object, @convention(c) (Object, Message, Context) -> Int32, Context, Release) -> Void = bind(
            "gst_bus_set_sync_handler")
    static let parseError: @convention(c) (Message, ErrorSlot, Context) -> Void = bind("gst_message_parse_error")
    static let parseBuffering: @convention(c) (Message, UnsafeMutablePointer<Int32>) -> Void = bind(
        "gst_message_parse_buffering")
    static let messageFields: @convention(c) (Message) -> Object? = bind("gst_message_get_structure")
    static let capsFields: @convention(c) (Object, UInt32) -> Object = bind("gst_caps_get_structure")
    static let integerField: @convention(c) (Object, Text, UnsafeMutablePointer<Int32>) -> Int32 = bind(
        "gst_structure_get_int")
    static let textField: @convention(c) (Object, Text) -> Text? = bind("gst_structure_get_string")
    static let describeFields: @convention(c) (Object) -> UnsafeMutablePointer<CChar> = bind("gst_structure_to_string")
    static let domainName: @convention(c) (UInt32) -> Text = bind("g_quark_to_string")

    static let pullPreroll: @convention(c) (Object, Int64) -> Object? = bind("gst_app_sink_try_pull_preroll")
    static let pullSample: @convention(c) (Object, Int64) -> Object? = bind("gst_app_sink_try_pull_sample")
    static let sampleBuffer: @convention(c) (Object) -> Buffer? = bind("gst_sample_get_buffer")
    static let sampleCaps: @convention(c) (Object) -> Object? = bind("gst_sample_get_caps")
    static let sampleSegment: @convention(c) (Object) -> Object = bind("gst_sample_get_segment")
    static let streamTime: @convention(c) (Object, Int32, Int64) -> Int64 = bind("gst_segment_to_stream_time")
    static let map: @convention(c) (Buffer, UnsafeMutablePointer<gst_map>, Int32) -> Int32 = bind("gst_buffer_map")
    static let unmap: @convention(c) (Buffer, UnsafeMutablePointer<gst_map>) -> Void = bind("gst_buffer_unmap")
    static let makeBuffer: @convention(c) (UnsafeRawPointer?, Int) -> Buffer = bind("gst_buffer_new_memdup")
    static let push: @convention(c) (Object, Buffer) -> Int32 = bind("gst_app_src_push_buffer")
    static let endStream: @convention(c) (Object) -> Int32 = bind("gst_app_src_end_of_stream")

    /// Lets go of an object that was retained as the context of a callback.
    static let release: Release = { if let context = $0 { Unmanaged<AnyObject>.fromOpaque(context).release() } }

    static func integer(_ name: String, inCaps caps: Object) -> Int {
        var value: Int32 = 0
        _ = integerField(capsFields(caps, 0), name, &value)
        return Int(value)
    }

    static func nanoseconds(_ time: TimeInterval) -> Int64 { Int64((time.clamped(to: 0...1e9) * 1e9).rounded()) }

    /// Makes a part of a description into one value of a property.
    static func quoted(_ text: String) -> String {
        "\"\(text.replacing("\\", with: "\\\\").replacing("\"", with: "\\\""))\""
    }

    private static func bind<Function>(_ name: String) -> Function {
        guard case .success(let library) = library else { preconditionFailure("GStreamer has not been started") }
        return library[name]
    }
}
