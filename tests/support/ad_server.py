"""A stand-in for a VAST ad server: five wrappers, the ad behind them, its video and its counters."""

from tests.support.stand_in import Reply, StandIn

NO_AD = '<VAST version="4.2"><Error><![CDATA[{url}/count/error?code=[ERRORCODE]]]></Error></VAST>'
WRAPPER = """<VAST version="4.2"><Ad><Wrapper><AdSystem>Stand-in</AdSystem>
<Impression>{url}/count/wrapper</Impression><VASTAdTagURI> {url}/{next}?n=[CACHEBUSTING] </VASTAdTagURI>
</Wrapper></Ad></VAST>"""
INLINE = """<VAST version="4.2" xmlns="http://www.iab.com/VAST"><Ad><InLine><AdSystem>Stand-in</AdSystem>
<AdTitle>Doubles &lt;b&gt;</AdTitle><AdServingId>1</AdServingId>
<Impression>{url}/count/impression</Impression>
<Creatives><Creative><UniversalAdId idRegistry="test">1</UniversalAdId><Linear><Duration>00:00:01</Duration>
<TrackingEvents><Tracking event="start">{url}/count/start</Tracking></TrackingEvents>
<VideoClicks><ClickThrough>{url}/count/landing?n=[CACHEBUSTING]&amp;at=[CLICKPOS]</ClickThrough>
<ClickTracking>{url}/count/click?n=[CACHEBUSTING]</ClickTracking></VideoClicks><MediaFiles>
<MediaFile delivery="progressive" type="application/javascript" width="640" height="360">
{url}/count/js</MediaFile>
<MediaFile delivery="progressive" type="video/webm" width="320" height="180">{url}/video</MediaFile>
</MediaFiles></Linear></Creative></Creatives></InLine></Ad></VAST>"""
CHAIN = ("tag", "second", "third", "fourth", "fifth", "inline")


class AdServer(StandIn):
    #: A WebM file. Until there is one the tag has no ad.
    video = None

    def counted(self):
        counts = [call for call in self.calls if call.path.startswith("/count/")]
        return {call.path.removeprefix("/count/") + call.query.get("code", "") for call in counts}

    def route(self, call):
        if call.path == "/video":
            return Reply(200, self.video, Content_Type="video/webm")
        if call.path.startswith("/count/"):
            return Reply(200, b'<link rel="icon" href="data:,">', Content_Type="text/html")
        behind = CHAIN[CHAIN.index(call.path[1:]) + 1 :]
        template = (WRAPPER if behind else INLINE) if self.video else NO_AD
        xml = template.format(url=self.url, next=behind and behind[0])
        return Reply(200, xml.encode(), Content_Type="text/xml", Access_Control_Allow_Origin="*")
