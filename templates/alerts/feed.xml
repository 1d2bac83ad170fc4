<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
  <id>{{ base_url }}/account/alerts#{{ account.id.0 }}</id>
  <title>{{ t.say("feed-title").with("site", site_name).with("name", account.name) }}</title>
  <author><name>{{ site_name }}</name></author>
  <link rel="self" href="{{ base_url }}{{ path }}"/>
  <updated>{{ updated }}</updated>
  {%- for (detailed, time) in alerts %}{% let alert = &detailed.alert %}
  <entry>
    <id>{{ base_url }}/account/alerts#{{ account.id.0 }}-{{ alert.id }}</id>
    <title>{{ notification::title(t, detailed) }}</title>
    <link href="{{ base_url }}{{ notification::path(alert) }}"/>
    <updated>{{ time }}</updated>
    <content type="text">{{ notification::line(t, detailed) }}</content>
  </entry>
  {%- endfor %}
</feed>
